; uint8_t field_count_same(const void *one, const void *other, uint8_t most): see field.h.
; `most` is not 0.

        .area _CODE
_field_count_same::
        pop     iy
        dec     sp
        pop     bc                      ; `most` is in B
        ld      c, b
1$:     ld      a, (de)
        cp      (hl)
        jr      nz, 2$
        inc     de
        inc     hl
        djnz    1$
2$:     ld      a, c
        sub     b
        jp      (iy)
