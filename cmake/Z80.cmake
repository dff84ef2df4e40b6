# The images for the 8-bit machines, built with SDCC.
