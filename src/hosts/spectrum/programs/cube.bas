# The loader, for zmakebas. It starts at line 100. The first POKE sends the names of the blocks
# nowhere, and the second undoes that.
10 RANDOMIZE USR @start@
20 BORDER 7: CLS : PRINT "RUN plays again.": GO TO 9999
100 BORDER 7: PAPER 7: INK 0: CLEAR 24575
110 PRINT AT 9,4;"3D NOUGHTS AND CROSSES";AT 12,10;"is loading"
120 LET o=PEEK 23739: POKE 23739,111: LOAD ""CODE : POKE 23739,o: GO TO 10
