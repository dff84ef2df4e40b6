; The cells of screen.c. They lie after all other variables, where start.s does not count them, so a
; program that opens no screen needs no room for them.

MEMORY_END      = 0x0006

        .area _SCREEN
_screen_cells::
        .ds     24 * 80 * 2
cells_end:

        .area _CODE
; bool screen_fits(void)
_screen_fits::
        ld      hl, #cells_end
        ld      de, #stack_reserve
        add     hl, de
        ex      de, hl
        ld      hl, (MEMORY_END)
        sbc     hl, de
        sbc     a, a
        inc     a
        ret
