; In place of memory_16k.s, for a program that needs 48K.

ROM_PRINT       = 0x0033
ROM_WAIT_KEY    = 0x0049

        .area _CODE
        ld      hl, #stack_top - 1
        ld      a, (hl)
        cpl
        ld      (hl), a
        cp      (hl)
        jr      z, 3$

        ld      hl, #2$
1$:     ld      a, (hl)
        call    ROM_PRINT
        inc     hl
        ld      a, (hl)
        or      a
        jr      nz, 1$
        call    ROM_WAIT_KEY
        jp      trs80_leave
2$:     .asciz  "THIS PROGRAM NEEDS 48K. PRESS A KEY."
3$:     inc     hl
