// Invaders' 64x16 cells on a line too slow to show all of a turn. Sprites, which are the base and
// all that flies, are sent first. The scenery behind them is drawn and sent a row at a time, for as
// long as each turn has time to spare.
//
// cells_put() and cells_print() draw whichever of the two is being drawn.
#ifndef HOSTS_CPM_FIELD_H
#define HOSTS_CPM_FIELD_H

#include <stdbool.h>
#include <stdint.h>

// Draws on a blank row, of which these are the codes.
typedef void FieldRowPainter(uint8_t row, uint8_t *codes);

void field_open(void);

// Says that the scenery of these rows has changed.
void field_touch(uint8_t first_row, uint8_t rows);

// Draw every sprite between these two, beginning with the base's three cells.
void field_begin_sprites(bool has_base);
void field_show_sprites(void);

// Goes on until all is shown, or until `clock_spent` is that much.
void field_show_scenery(FieldRowPainter *paint, uint32_t deadline);

// How many bytes are the same at the start of both, up to `most`.
uint8_t field_count_same(const void *one, const void *other, uint8_t most);

#endif
