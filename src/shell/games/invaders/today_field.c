// The field has the rules' 64 by 16 cells. Between turns, things glide: the invaders from half a
// step before their cell to half a step after it, so that a shot hits what it seems to.
#include "machine/random.h"
#include "shell/draw/phrase.h"
#include "shell/games/invaders/today.h"

#define SKY     OPAQUE(0x0B0E1F)
#define SHIP    OPAQUE(0x6EE787)
#define SHOT    OPAQUE(0xFFF3A8)
#define BOMB    OPAQUE(0xFF6B6B)
#define LETTERS OPAQUE(0xECEDF2)

#define SPRITE_SIDE  24.0
#define SPRITE_CELLS 2.9
#define SHIP_CELLS   3.6

enum { PER_ROW = 8, STARS = 40, SPARKS = 8, STRIDE_TURNS = 4 };

static const Rgba row_colours[] = {OPAQUE(0xFF7AD9), OPAQUE(0x5AD1FF), OPAQUE(0xFFC53D)};

// A jellyfish, a moth and a beetle, each in two poses.
static const char *const sprites[][2] = {
    {"M3 13A9 9 0 0 1 21 13V15L22 21L18 17L15.5 22L12 17L8.5 22L6 17L2 21L3 15Z",
     "M3 13A9 9 0 0 1 21 13V15L19 22L16 17.5L14 21L12 17.5L10 21L8 17.5L5 22L3 15Z"},
    {"M12 6L17 2L16 7L23 5L21 14L17 16L18 21L12 18L6 21L7 16L3 14L1 5L8 7L7 2Z",
     "M12 6L15 2L16 7L21 9L23.5 17L17 16L15 22L12 18L9 22L7 16L0.5 17L3 9L8 7L9 2Z"},
    {"M7 5H17L21 2L22 9L20 12L23 18L17 16.5L16 21L12 18L8 21L7 16.5L1 18L4 12L2 9L3 2Z",
     "M7 5H17L23 5L22 10L20 12L20 21L16.5 17L14 20L12 18L10 20L7.5 17L4 21L4 12L2 10L1 5Z"},
};
static const char eyes[] = "M7 10L11 12L10 14.2L7.5 13.5ZM17 10L13 12L14 14.2L16.5 13.5Z";
static const char ship[] = "M12 4L14.5 11L19 14L20 10.5L22 14V20L15.5 18.5L14 20.5H10L8.5 18.5L2 "
                           "20V14L4 10.5L5 14L9.5 11Z";
static const char cockpit[] = "M12 10L13.5 14.5L12 16L10.5 14.5Z";

typedef struct {
    Bounds bounds;
    Vector cell; // its size
    double turn; // how much of it has passed
} Field;

static Vector place_of(const Field *field, double column, double row)
{
    return (Vector){field->bounds.x + column * field->cell.x,
                    field->bounds.y + (row + 0.5) * field->cell.y};
}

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
        const Bounds bounds =
            bounds_around(place_of(field, cell.x + 1 + offset.x, cell.y + offset.y), side, side);
        if (game->places[i] == INVADERS_NOWHERE)
            continue;
        draw_figure(drawing, bounds, sprites[i / PER_ROW][glides && game->turns / STRIDE_TURNS % 2],
                    SPRITE_SIDE, FILL(row_colours[i / PER_ROW]));
        draw_figure(drawing, bounds, eyes, SPRITE_SIDE, FILL(SKY));
    }
}

static void draw_ship(Drawing *drawing, Vector centre, double side, Rgba colour)
{
    draw_figure(drawing, bounds_around(centre, side, side), ship, SPRITE_SIDE, FILL(colour));
    draw_figure(drawing, bounds_around(centre, side, side), cockpit, SPRITE_SIDE, FILL(SKY));
}

// `heading` is 1 for down.
static void draw_missile(Drawing *drawing, const Field *field, uint16_t place, double heading,
                         Rgba colour)
{
    const Vector cell = cell_of(place);
    const Vector at = place_of(field, cell.x + 0.5, cell.y - heading * (1 - field->turn));
    const double width = max_of(2, field->cell.x * (heading > 0 ? 0.7 : 0.35));
    if (place == INVADERS_NOWHERE)
        return;
    draw_glow(drawing, at, 1.6 * field->cell.x, faded(colour, 0.45));
    draw_box(drawing, bounds_around(at, width, heading > 0 ? 1.6 * width : field->cell.y * 0.6),
             width, FILL(colour));
}

static void draw_burst(Drawing *drawing, Vector centre, double radius, double share, Rgba colour)
{
    draw_glow(drawing, centre, radius, faded(colour, 0.8 * (1 - share)));
    for (int spark = 0; spark < SPARKS && !drawing->surface.still; spark++) {
        const Vector far = {centre.x + radius * cosine((spark + 0.3) / SPARKS),
                            centre.y + radius * sine((spark + 0.3) / SPARKS)};
        draw_line(drawing, vector_blend(centre, far, share * 0.8),
                  vector_blend(centre, far, share * 0.8 + 0.2),
                  STROKE(faded(colour, 1 - share), radius / 12));
    }
}

static void draw_sky(Drawing *drawing, const Field *field)
{
    const Bounds bounds = field->bounds;
    draw_box(drawing, bounds, CORNER, (Paint){SKY, drawing->theme->edge, .line = 1});
    for (uint16_t star = 0; star < STARS; star++) {
        const Vector at = {
            blend(bounds.x + 6, bounds.x + bounds.width - 6, random_number(1, star) / 65536.0),
            blend(bounds.y + 6, bounds.y + bounds.height - 6, random_number(2, star) / 65536.0)};
        draw_disc(drawing, at, star % 5 ? 0.8 : 1.3, FILL(0xFFFFFF55));
    }
}

static void draw_tally(const Stage *stage, Drawing *drawing, Bounds room)
{
    const Invaders *game = INVADERS_OF(&stage->state);
    const uint32_t points = invaders_rulebook.points(&stage->state),
                   best = invaders_high_score(stage);
    const double size = clamp_to(room.height * 0.55, 13, 22);
    char words[LABEL_SIZE];
    PHRASE(words, "Score %u", points);
    draw_label(drawing, cut_left(&room, room.width * 0.3, 0), words,
               BOLD_TEXT(size, LETTERS, ALIGN_LEFT));
    for (int life = 0; life < 3; life++) {
        const Bounds place = cut_right(&room, drawing->surface.characters ? 2 : 1.4 * size, 0);
        if (drawing->surface.characters)
            draw_label(drawing, place, life < game->lives ? "▲" : "",
                       PLAIN_TEXT(1, SHIP, ALIGN_RIGHT));
        else
            draw_ship(drawing, bounds_centre(place), 1.4 * size,
                      faded(SHIP, life < game->lives ? 1 : 0.18));
    }
    PHRASE(words, "Wave %d   Best %u", game->wave, best > points ? best : points);
    draw_label(drawing, room, words, PLAIN_TEXT(0.85 * size, dark_theme.faint, ALIGN_CENTRE));
}

static void add_steering(const Stage *stage, Drawing *drawing, Bounds field, Bounds spare)
{
    if (spare.height > 0)
        field.height = spare.y + spare.height - field.y;
    if (stage->question.steering)
        drawing_add_area(drawing, (HitArea){HIT_STEER, .bounds = field});
}

void invaders_draw_today(const Stage *stage, Drawing *drawing, const TablePlaces *places)
{
    const Invaders *game = INVADERS_OF(&stage->state), *before = INVADERS_OF(&stage->motion.before);
    const uint8_t *kept = stage->kept;
    const bool glides = drawing_progress(drawing, stage->motion.age, TURN_MILLISECONDS) < 1;
    const Bounds inside = bounds_inset(places->board, places->board.width / 50);
    const Field field = {inside,
                         {inside.width / BLOCK_COLUMNS, inside.height / TRS80_ROWS},
                         glides ? (double)stage->motion.age / TURN_MILLISECONDS : 1};
    const Vector base = place_of(
        &field,
        blend(glides ? before->base_column : game->base_column, game->base_column, field.turn) +
            1.5,
        TRS80_ROWS - 1);

    draw_sky(drawing, &(Field){.bounds = places->board});
    draw_missile(drawing, &field, game->bomb, 1, BOMB);
    draw_missile(drawing, &field, game->shot, -1, SHOT);
    draw_invaders(game, drawing, &field);
    draw_ship(drawing, base, SHIP_CELLS * field.cell.x,
              kept[HIT_AGE] || game->lives == 0 ? BOMB : SHIP);
    if (kept[BURST_AGE])
        draw_burst(drawing, place_of(&field, kept[BURST_COLUMN] + 0.5, kept[BURST_ROW]),
                   3 * field.cell.x, (kept[BURST_AGE] - 1 + field.turn) / BURST_TURNS, SHOT);
    if (kept[HIT_AGE])
        draw_burst(drawing, base, 4 * field.cell.x, (kept[HIT_AGE] - 1 + field.turn) / HIT_TURNS,
                   BOMB);
    if (stage->record)
        draw_tally(stage, drawing,
                   (Bounds){inside.x + 4, inside.y, inside.width - 8, field.cell.y});
    add_steering(stage, drawing, inside, places->spare);
}

Vector invaders_written_size(Bounds room)
{
    (void)room;
    return (Vector){BLOCK_COLUMNS, TRS80_ROWS};
}

static void write_at(Drawing *drawing, Bounds field, uint16_t place, const char *text, Rgba colour)
{
    const Vector cell = cell_of(place);
    if (place != INVADERS_NOWHERE)
        draw_label(drawing, (Bounds){field.x + cell.x, field.y + cell.y, 3, 1}, text,
                   BOLD_TEXT(1, colour, ALIGN_LEFT));
}

void invaders_write_today(const Stage *stage, Drawing *drawing, const TablePlaces *places)
{
    static const char *const poses[][2] = {{"▛▜", "▟▙"}, {"▚▞", "▞▚"}, {"▙▟", "▜▛"}};
    const Invaders *game = INVADERS_OF(&stage->state);
    const Bounds field = places->board;
    draw_box(drawing, field, 0, FILL(OPAQUE(0x000000)));
    write_at(drawing, field, game->bomb, "●", BOMB);
    write_at(drawing, field, game->shot, "│", SHOT);
    for (int i = 0; i < INVADERS_COUNT; i++)
        write_at(drawing, field, game->places[i], poses[i / PER_ROW][game->places[i] % 2],
                 row_colours[i / PER_ROW]);
    if (stage->kept[BURST_AGE])
        write_at(drawing, field,
                 (uint16_t)BLOCK_AT(stage->kept[BURST_ROW], stage->kept[BURST_COLUMN]), "*", SHOT);
    write_at(drawing, field, (uint16_t)BLOCK_AT(TRS80_ROWS - 1, game->base_column), "▄█▄",
             stage->kept[HIT_AGE] ? BOMB : SHIP);
    draw_tally(stage, drawing, (Bounds){field.x + 1, field.y, field.width - 2, 1});
    add_steering(stage, drawing, field, (Bounds){0});
}
