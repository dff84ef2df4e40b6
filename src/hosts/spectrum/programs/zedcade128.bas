# The loader of all four games, for zmakebas. The code returns only if it finds no memory banks.
100 BORDER 0: PAPER 0: INK 7: CLEAR @start@-1
110 PRINT AT 10,7;"ZEDCADE is loading": LOAD ""CODE
120 RANDOMIZE USR @start@: PRINT AT 12,3;"It needs a 128K Spectrum."
