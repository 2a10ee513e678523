"""What both placers work with: shapes, places, spellings, and the faults of a grid."""
