; Loads the menu and the four games into a 128K Spectrum's spare banks, and then runs them in turn.
; Each is the 48K program, copied to where it belongs. tools/z80/z80store.c writes what this reads.

PAGING          = 0x7FFD
BASIC_ROM       = 0x10                  ; with bank 0
BANK            = 0xC000
BANK_BYTES      = 0x4000
LD_BYTES        = 0x0556
TAPE_ERROR      = 0x1A

PROGRAMS        = 5                     ; the menu is the first
ENTRY_BYTES     = 7

        .area _CODE
        ld      a, #1                   ; a 48K machine has the same byte in both
        call    page
        ld      (BANK), a
        xor     a
        call    page
        ld      hl, #BANK
        ld      (hl), #0
        inc     a
        call    page
        ld      a, (hl)
        or      a
        ret     z

        ld      ix, #directory
        ld      de, #directory_end - directory
        call    load
        xor     a
1$:     inc     a
        push    af
        call    page
        ld      ix, #BANK
        ld      de, #BANK_BYTES
        ld      hl, #last_bank
        pop     af
        push    af
        cp      (hl)
        jr      nz, 2$
        ld      de, (last_length)
2$:     call    load
        pop     af
        ld      hl, #last_bank
        cp      (hl)
        jr      nz, 1$

3$:     xor     a
        call    run
        ld      a, e                    ; what the menu's main() returned
        call    run
        jr      3$

; A block with no header, of DE bytes, to IX.
load:   ld      a, #0xFF
        scf
        call    LD_BYTES
        ret     c
        xor     a
        call    page
        rst     8
        .db     TAPE_ERROR

; Pages in the Ath spare bank, or bank 0 for 0. Keeps all the registers.
page:   push    af
        push    bc
        push    hl
        ld      hl, #banks
        ld      c, a
        ld      b, #0
        add     hl, bc
        ld      a, (hl)
        ld      bc, #PAGING
        out     (c), a
        pop     hl
        pop     bc
        pop     af
        ret

banks:  .db     BASIC_ROM, BASIC_ROM + 1, BASIC_ROM + 3, BASIC_ROM + 4, BASIC_ROM + 6, BASIC_ROM + 7

; Program A. It is copied through a buffer, since its end may belong where the banks appear.
run:    di
        ld      ix, #entries - ENTRY_BYTES
        ld      de, #ENTRY_BYTES
        inc     a
1$:     add     ix, de
        dec     a
        jr      nz, 1$
        ld      a, 0 (ix)               ; its bank
        ld      l, 1 (ix)               ; and address there
        ld      h, 2 (ix)
        ld      e, 3 (ix)               ; where it belongs
        ld      d, 4 (ix)
        ld      c, 5 (ix)               ; its length, in buffers
        ld      b, 6 (ix)
        push    de

2$:     push    bc
        push    af
        call    page
        push    de
        ld      de, #buffer
        ld      bc, #buffer_end - buffer
        ldir
        pop     de
        push    hl
        xor     a
        call    page
        ld      hl, #buffer
        ld      bc, #buffer_end - buffer
        ldir
        pop     hl
        ld      a, h                    ; past the end of a bank, the address wraps to 0
        or      a
        pop     bc
        ld      a, b
        jr      nz, 3$
        ld      h, #>BANK
        inc     a
3$:     pop     bc
        dec     bc
        inc     b
        dec     b
        jr      nz, 2$
        inc     c
        dec     c
        jr      nz, 2$
        ret                             ; to the program

        .area _DATA
directory:
last_bank:      .ds 1
last_length:    .ds 2
entries:        .ds PROGRAMS * ENTRY_BYTES
directory_end:
buffer:         .ds 64
buffer_end:
