"""The tabs beside the grid."""
