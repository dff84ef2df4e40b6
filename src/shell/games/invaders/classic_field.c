// Classic in Today. The invaders glide from half a step before their cell to half a step after it,
// so that a shot hits what it seems to.
#include "shell/games/invaders/field.h"

#define SPRITE_CELLS 2.9
#define SHIP_CELLS   3.6

enum { STRIDE_TURNS = 4 };

static const Rgba row_colours[] = {PINK, BLUE, AMBER};

// A jellyfish, a moth and a beetle, each in two poses.
static const char *const sprites[][2] = {
    {"M3 13A9 9 0 0 1 21 13V15L22 21L18 17L15.5 22L12 17L8.5 22L6 17L2 21L3 15Z",
     "M3 13A9 9 0 0 1 21 13V15L19 22L16 17.5L14 21L12 17.5L10 21L8 17.5L5 22L3 15Z"},
    {"M12 6L17 2L16 7L23 5L21 14L17 16L18 21L12 18L6 21L7 16L3 14L1 5L8 7L7 2Z",
     "M12 6L15 2L16 7L21 9L23.5 17L17 16L15 22L12 18L9 22L7 16L0.5 17L3 9L8 7L9 2Z"},
    {"M7 5H17L21 2L22 9L20 12L23 18L17 16.5L16 21L12 18L8 21L7 16.5L1 18L4 12L2 9L3 2Z",
     "M7 5H17L23 5L22 10L20 12L20 21L16.5 17L14 20L12 18L10 20L7.5 17L4 21L4 12L2 10L1 5Z"},
};
static Vector cell_of(uint16_t place)
{
    const int row = place / BLOCK_COLUMNS;
    return (Vector){place % BLOCK_COLUMNS, row};
}

// From their cells.
static Vector march_offset(const Invaders *game, double turn)
{
    const double period = invaders_march_period(game);
    const double along = (period - game->turns_to_march + turn) / period - 0.5;
    const bool drops = invaders_at_edge(game, along < 0 ? !game->heading_left : game->heading_left);
    return drops ? (Vector){0, along} : (Vector){game->heading_left ? -along : along, 0};
}

static void draw_invaders(const Invaders *game, Drawing *drawing, const Field *field)
{
    const bool glides = !drawing->surface.still && game->turns > 0;
    const Vector offset = glides ? march_offset(game, field->turn) : (Vector){0};
    const double side = SPRITE_CELLS * field->cell.x;
    for (int i = 0; i < INVADERS_COUNT; i++) {
        const Vector cell = cell_of(game->places[i]);
        const Vector at = field_place(field, cell.x + 1 + offset.x, cell.y + offset.y);
        if (game->places[i] == INVADERS_NOWHERE)
            continue;
        field_draw_sprite(field, at, side,
                          sprites[i / INVADERS_PER_ROW][glides && game->turns / STRIDE_TURNS % 2],
                          row_colours[i / INVADERS_PER_ROW]);
        field_draw_sprite(field, at, side, invader_eyes, SKY);
    }
}

// `heading` is 1 for down.
static void draw_missile(Drawing *drawing, const Field *field, uint16_t place, double heading,
                         Rgba colour)
{
    const Vector cell = cell_of(place);
    const Vector at = field_place(field, cell.x + 0.5, cell.y - heading * (1 - field->turn));
    const double width = max_of(2, field->cell.x * (heading > 0 ? 0.7 : 0.35));
    if (place == INVADERS_NOWHERE)
        return;
    draw_glow(drawing, at, 1.6 * field->cell.x, faded(colour, 0.45));
    draw_box(drawing, bounds_around(at, width, heading > 0 ? 1.6 * width : field->cell.y * 0.6),
             width, FILL(colour));
}

void classic_draw(const Stage *stage, Drawing *drawing, const TablePlaces *places)
{
    const Invaders *game = INVADERS_OF(&stage->state), *before = INVADERS_OF(&stage->motion.before);
    const uint8_t *kept = stage->kept;
    Field field;
    field_begin(&field, stage, drawing, places);
    const Vector base = field_place(
        &field, blend(before->base_column, game->base_column, field.turn) + 1.5, TRS80_ROWS - 1);

    draw_missile(drawing, &field, game->bomb, 1, BOMB);
    draw_missile(drawing, &field, game->shot, -1, SHOT);
    draw_invaders(game, drawing, &field);
    field_draw_ship(&field, base, SHIP_CELLS * field.cell.x,
                    kept[HIT_AGE] || game->lives == 0 ? BOMB : SHIP);
    if (kept[BURST_AGE])
        field_draw_burst(&field, field_place(&field, kept[BURST_COLUMN] + 0.5, kept[BURST_ROW]),
                         3 * field.cell.x, (kept[BURST_AGE] - 1 + field.turn) / BURST_TURNS, SHOT);
    if (kept[HIT_AGE])
        field_draw_burst(&field, base, 4 * field.cell.x,
                         (kept[HIT_AGE] - 1 + field.turn) / HIT_TURNS, BOMB);
}

static void write_at(const Field *field, uint16_t place, const char *text, Rgba colour)
{
    const Vector cell = cell_of(place);
    if (place != INVADERS_NOWHERE)
        draw_label(field->drawing,
                   (Bounds){field->bounds.x + cell.x, field->bounds.y + cell.y, 3, 1}, text,
                   BOLD_TEXT(1, colour, ALIGN_LEFT));
}

void classic_write(const Stage *stage, Drawing *drawing, Bounds board)
{
    static const char *const poses[][2] = {{"▛▜", "▟▙"}, {"▚▞", "▞▚"}, {"▙▟", "▜▛"}};
    const Invaders *game = INVADERS_OF(&stage->state);
    Field field;
    field_begin_in_characters(&field, stage, drawing, board);
    write_at(&field, game->bomb, "●", BOMB);
    write_at(&field, game->shot, "│", SHOT);
    for (int i = 0; i < INVADERS_COUNT; i++)
        write_at(&field, game->places[i], poses[i / INVADERS_PER_ROW][game->places[i] % 2],
                 row_colours[i / INVADERS_PER_ROW]);
    if (stage->kept[BURST_AGE])
        write_at(&field, (uint16_t)BLOCK_AT(stage->kept[BURST_ROW], stage->kept[BURST_COLUMN]), "*",
                 SHOT);
    write_at(&field, (uint16_t)BLOCK_AT(TRS80_ROWS - 1, game->base_column), "▄█▄",
             stage->kept[HIT_AGE] ? BOMB : SHIP);
}
