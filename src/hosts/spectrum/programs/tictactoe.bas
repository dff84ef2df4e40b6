# The loader, for zmakebas. It starts at line 100. The POKE sends the names of the blocks nowhere,
# so that none prints over the picture.
100 BORDER 0: PAPER 0: INK 7: CLEAR 24575
110 PRINT AT 9,9;"THREE IN A ROW";AT 12,11;"is loading"
120 POKE 23739,111
130 LOAD ""CODE : RANDOMIZE USR 24576
140 LOAD ""CODE : RANDOMIZE USR @start@
