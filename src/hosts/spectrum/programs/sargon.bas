# The loader: as cube.bas, with the keys that a Spectrum lacks to read while it loads.
10 RANDOMIZE USR @start@
20 BORDER 7: CLS : PRINT "RUN plays again.": GO TO 9999
100 BORDER 7: PAPER 7: INK 0: CLEAR 24575
110 PRINT AT 5,7;"SARGON is loading"
120 PRINT AT 9,1;"Backspace  CAPS SHIFT+0";AT 11,1;"Escape     CAPS SHIFT+SPACE"
130 PRINT AT 13,1;"Resign     SYMBOL SHIFT+R";AT 15,1;"Move now   SPACE"
135 PRINT AT 18,1;"Or choose with the arrows and";AT 19,1;"ENTER, or with a joystick."
140 LET o=PEEK 23739: POKE 23739,111: LOAD ""CODE : POKE 23739,o: GO TO 10
