"""The letter in each cell of a grid."""
