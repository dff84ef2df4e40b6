; Loaded into spare memory with a whole screen after it, which BASIC then has it show all at once.

SCREEN          = 0x4000
SCREEN_BYTES    = 6912

        .area _CODE
        ld      hl, #picture
        ld      de, #SCREEN
        ld      bc, #SCREEN_BYTES
        halt                            ; so as to start with the frame
        ldir
        ret

        .area _HOME
picture:
        .incbin "loading.scr"
