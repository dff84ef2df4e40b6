; See ula.h. The figures in the comments are T-states.
;
; Interrupts stay on while the beeper sounds, or keys and time would be lost. To keep the pitch
; true, a delay counts its T-states down in HL, and the interrupt takes its own from that count.

PORT            = 0xFE
SPEAKER         = 0x10
KEY_BITS        = 0x1F
KEMPSTON        = 0x1F

LOOP_COST       = 31
EDGE_COST       = 121
INTERRUPT_COST  = 877

        .area _DATA
_ula_frames::   .ds 2
_ula_keys::     .ds 9
port_value:     .ds 1
speaker_flip:   .ds 1
counting_down:  .ds 1

        .area _CODE
ula_interrupt::                         ; 29 to get here
        push    af                      ; 44
        push    bc
        push    de
        push    hl
        ld      hl, (_ula_frames)       ; 38
        inc     hl
        ld      (_ula_frames), hl

        ld      hl, #_ula_keys          ; 27
        ld      bc, #0xFE00 + PORT
        ld      e, #0
1$:     in      a, (c)                  ; 8 rows of 75, less 5
        cpl
        and     #KEY_BITS
        ld      d, (hl)
        ld      (hl), a
        xor     d
        or      e
        ld      e, a
        inc     hl
        rlc     b
        jr      c, 1$

        in      a, (KEMPSTON)           ; 45
        ld      d, (hl)
        ld      (hl), a
        xor     d
        or      e
        jr      z, 2$
        push    iy
        call    _keyboard_changed
        pop     iy

2$:     pop     hl                      ; 55
        ld      a, (counting_down)
        or      a
        jr      z, 3$
        ld      bc, #-INTERRUPT_COST
        add     hl, bc
3$:     pop     de                      ; 44
        pop     bc
        pop     af
        ei
        ret

_ula_sound::
        ld      a, #SPEAKER
        jr      count_down
_ula_rest::
        xor     a
count_down:
        ld      (speaker_flip), a
        ld      a, d
        or      e
        ret     z
        ld      bc, #-EDGE_COST
        add     hl, bc
        ld      b, h
        ld      c, l
        ld      a, #1
        ld      (counting_down), a

1$:     push    bc                      ; 11
        ld      a, (speaker_flip)       ; 58
        ld      b, a
        ld      a, (port_value)
        xor     b
        ld      (port_value), a
        out     (PORT), a
        ld      bc, #-LOOP_COST         ; 10
2$:     add     hl, bc                  ; 31 a turn, less 5
        bit     7, h
        jr      z, 2$
        pop     bc                      ; 21; what the loop overran is carried forward
        add     hl, bc
        dec     de                      ; 26
        ld      a, d
        or      e
        jr      nz, 1$

        ld      (counting_down), a
        ret

_spectrum_border::
        ld      (port_value), a
        out     (PORT), a
        ret

_ula_noise::
        ld      a, r
        ret
