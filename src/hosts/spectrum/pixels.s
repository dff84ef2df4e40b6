; See pixels.h.

LINES           = 6

        .area _DATA
_pixels_pair::
left:           .ds 2
right:          .ds 2
byte:           .ds 2

        .area _CODE
_pixels_find_change::
        push    de
        ex      de, hl
        or      a
        sbc     hl, de
        jr      z, 3$
        ld      b, h                    ; how many are left
        ld      c, l
        ld      hl, (_display_blocks)
        add     hl, de
        push    hl
        ld      hl, (_display_blocks + 2)
        add     hl, de
        pop     de
1$:     ld      a, (de)
        inc     de
        cpi
        jr      nz, 2$
        jp      pe, 1$
3$:     pop     de
        ret
2$:     pop     hl
        scf
        sbc     hl, bc
        ex      de, hl
        ret

; The other registers are BASIC's, so it takes IY, which SDCC expects to lose.
_pixels_draw_pair::
        ld      iy, (right)
        ld      de, (left)
        ld      hl, (byte)
        ld      c, a
        ld      b, #LINES
1$:     push    bc
        ld      b, c
        ld      a, 0 (iy)
        rrca
        rrca
        rrca
        rrca
        ex      de, hl
        or      (hl)
        ex      de, hl
        ld      c, a
2$:     ld      (hl), c
        inc     h                       ; the next line, unless that leaves the cell
        ld      a, h
        and     #7
        call    z, next_cell
        djnz    2$
        inc     iy
        inc     de
        pop     bc
        djnz    1$
        ret

next_cell:
        ld      a, l
        add     a, #32
        ld      l, a
        ret     c                       ; into the next third of the screen
        ld      a, h
        sub     #8
        ld      h, a
        ret
