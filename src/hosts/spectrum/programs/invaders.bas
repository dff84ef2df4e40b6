# The loader: as cube.bas, with the keys to read while it loads.
10 RANDOMIZE USR @start@
20 BORDER 7: CLS : PRINT "RUN plays again.": GO TO 9999
100 BORDER 7: PAPER 7: INK 0: CLEAR 24575
110 PRINT AT 5,6;"INVADERS is loading"
120 PRINT AT 9,1;"Move  O and P, or the arrows";AT 11,1;"Fire  SPACE"
130 PRINT AT 14,1;"With a joystick, push it up";AT 15,1;"before you start."
140 LET o=PEEK 23739: POKE 23739,111: LOAD ""CODE : POKE 23739,o: GO TO 10
