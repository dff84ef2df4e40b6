; In place of memory_16k.s, for a program that leaves no room in 16K for its stack. A larger machine
; has some above. On one of 16K the stack goes below the program, where BASIC keeps nothing; a DOS
; does, and so has to be started afresh.

stack_borrowed  == 1024
DOS_EXIT        = 0x402D

        .area _CODE
        ld      hl, #stack_top + stack_borrowed
        ld      a, (hl)
        cpl
        ld      (hl), a
        cp      (hl)
        jr      z, 1$
        xor     a
        ld      (DOS_EXIT), a
        ld      hl, #s__CODE
1$:
