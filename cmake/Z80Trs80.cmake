# The images for the TRS-80 Models I and III. Memory begins where a DOS ends.

z80_program(invaders_trs80 MEMORY 0x5200 0x8000 STACK 256 LIBRARIES invaders machine
            SOURCES ${hosts}/trs80/start.s ${hosts}/trs80/machine.c ${hosts}/trs80/invaders.c
            FILES ${images}/invaders.cmd ${images}/invaders.cas)

add_dependencies(z80 z80_invaders_trs80)
