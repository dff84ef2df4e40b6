; The beginning of SARGON.COM. The rest is two programs, packed as tools/z80/pack.h tells. This
; unpacks the small one; and where there is memory for the large one, makes that from it.

WARM_BOOT       = 0x0000
BDOS            = 0x0005
MEMORY_END      = 0x0006
PRINT_STRING    = 9

        .area _CODE
        sub     a                       ; an 8080 now flags even parity, a Z80 no overflow
        jp      pe, refuse

        ld      hl, (MEMORY_END)
        ld      sp, hl
        ld      de, (large_needs)
        sbc     hl, de
        ld      ix, #small_plan
        jr      c, 1$
        ld      ix, #large_plan
1$:     push    af
        ld      l, 0 (ix)
        ld      h, 1 (ix)
        ld      e, 2 (ix)
        ld      d, 3 (ix)
        ld      c, 4 (ix)
        ld      b, 5 (ix)
        lddr
        ex      de, hl
        inc     hl
        ld      e, 6 (ix)
        ld      d, 7 (ix)
        call    unpack
        pop     af
        ld      de, #stack_top          ; where the loader ends, and both programs begin
        call    nc, unpack
        jp      stack_top

refuse: ld      de, #not_a_z80
        ld      c, #PRINT_STRING
        call    BDOS
        jp      WARM_BOOT

; A holds the bits that are yet to be read, and a 1 after them. The next goes to the carry.
        .macro  read_bit
        add     a, a
        call    z, more_bits
        .endm

; From HL to DE. It leaves HL after the stream.
unpack: ld      a, #0x80
run:    call    read_count
        ldir
        read_bit
        jr      c, new_distance
        call    read_count
copy:   push    hl
        push    de
        ld      hl, (distance)
        ex      de, hl
        or      a
        sbc     hl, de
        pop     de
        ldir
        pop     hl
        read_bit
        jr      nc, run
new_distance:
        call    read_count
        dec     bc
        dec     b
        ret     z                       ; at the end mark
        ld      b, c
        ld      c, (hl)
        inc     hl
        ld      (distance), bc
        call    read_count
        inc     bc
        jr      copy

; Into BC.
read_count:
        ld      bc, #1
1$:     read_bit
        ret     nc
        read_bit
        rl      c
        rl      b
        jr      1$

more_bits:
        ld      a, (hl)
        inc     hl
        rla
        ret

not_a_z80:
        .ascii  "This program needs a Z80 processor.\r\n$"
distance:
        .dw     0

; tools/z80/z80pair.c fills these in. A plan is the last byte to be moved out of the way, where that
; goes, how many there are, and where the small program is unpacked.
large_needs::
        .dw     0
small_plan::
        .dw     0, 0, 0, 0
large_plan::
        .dw     0, 0, 0, 0
