"""The people of the family: choosing one, adding one, and changing one."""
