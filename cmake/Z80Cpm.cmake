# The programs for CP/M 2.2. Memory ends at the BDOS.

z80_program(sargon_cpm MEMORY 0x0100 0x8C06 STACK 512 LIBRARIES sargon machine
            SOURCES ${hosts}/cpm/start.s ${hosts}/cpm/machine.c ${hosts}/cpm/sargon.c
            FILES ${images}/sargon.com)

add_dependencies(z80 z80_sargon_cpm)
