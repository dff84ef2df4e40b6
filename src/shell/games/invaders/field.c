#include "shell/games/invaders/field.h"

#include "machine/random.h"
#include "shell/draw/phrase.h"

#define SPRITE_SIDE 24.0
#define STARS       40

enum { SPARKS = 8, USUAL_LIVES = 3 };

const char invader_eyes[] = "M7 10L11 12L10 14.2L7.5 13.5ZM17 10L13 12L14 14.2L16.5 13.5Z";
static const char ship[] = "M12 4L14.5 11L19 14L20 10.5L22 14V20L15.5 18.5L14 20.5H10L8.5 18.5L2 "
                           "20V14L4 10.5L5 14L9.5 11Z";
static const char cockpit[] = "M12 10L13.5 14.5L12 16L10.5 14.5Z";

Vector field_place(const Field *field, double column, double row)
{
    return (Vector){field->bounds.x + column * field->cell.x,
                    field->bounds.y + (row + 0.5) * field->cell.y};
}

void field_draw_sprite(const Field *field, Vector centre, double side, const char *path,
                       Rgba colour)
{
    draw_figure(field->drawing, bounds_around(centre, side, side), path, SPRITE_SIDE, FILL(colour));
}

void field_draw_ship(const Field *field, Vector centre, double side, Rgba colour)
{
    field_draw_sprite(field, centre, side, ship, colour);
    field_draw_sprite(field, centre, side, cockpit, SKY);
}

void field_draw_burst(const Field *field, Vector centre, double radius, double share, Rgba colour)
{
    Drawing *drawing = field->drawing;
    draw_glow(drawing, centre, radius, faded(colour, 0.8 * (1 - share)));
    for (int spark = 0; spark < SPARKS && !drawing->surface.still; spark++) {
        const Vector far = {centre.x + radius * cosine((spark + 0.3) / SPARKS),
                            centre.y + radius * sine((spark + 0.3) / SPARKS)};
        draw_line(drawing, vector_blend(centre, far, share * 0.8),
                  vector_blend(centre, far, share * 0.8 + 0.2),
                  STROKE(faded(colour, 1 - share), radius / 12));
    }
}

static void draw_sky(Drawing *drawing, Bounds bounds)
{
    draw_box(drawing, bounds, CORNER, (Paint){SKY, drawing->theme->edge, .line = 1});
    for (uint16_t star = 0; star < STARS; star++) {
        const Vector at = {
            blend(bounds.x + 6, bounds.x + bounds.width - 6, random_number(1, star) / 65536.0),
            blend(bounds.y + 6, bounds.y + bounds.height - 6, random_number(2, star) / 65536.0)};
        draw_disc(drawing, at, star % 5 ? 0.8 : 1.3, FILL(0xFFFFFF55));
    }
}

uint32_t invaders_high_score(const Stage *stage)
{
    const Options mode = {.values = {[INVADERS_WAVES] = INVADERS_OF(&stage->state)->options.waves,
                                     [INVADERS_ARCADE] = IS_ARCADE(&stage->state)}};
    return scores_table(archive_scores(stage->archive), stage->type, &mode)->best[0];
}

static void draw_tally(const Field *field, const Stage *stage, double margin)
{
    Drawing *drawing = field->drawing;
    const uint32_t points = invaders_points(&stage->state), best = invaders_high_score(stage);
    const int lives = IN_EITHER_MODE(&stage->state, lives);
    Bounds room = {field->bounds.x + margin, field->bounds.y, field->bounds.width - 2 * margin,
                   field->cell.y};
    const double size = clamp_to(room.height * 0.55, 13, 22);
    char words[LABEL_SIZE];
    PHRASE(words, "Score %u", points);
    draw_label(drawing, cut_left(&room, room.width * 0.3, 0), words,
               BOLD_TEXT(size, LETTERS, ALIGN_LEFT));
    for (int life = 0; life < USUAL_LIVES + IS_ARCADE(&stage->state); life++) {
        const Bounds place = cut_right(&room, drawing->surface.characters ? 2 : 1.4 * size, 0);
        if (drawing->surface.characters)
            draw_label(drawing, place, life < lives ? "▲" : "", PLAIN_TEXT(1, SHIP, ALIGN_RIGHT));
        else if (life < lives || life < USUAL_LIVES)
            field_draw_ship(field, bounds_centre(place), 1.4 * size,
                            faded(SHIP, life < lives ? 1 : 0.18));
    }
    PHRASE(words, "Wave %d   Best %u", IN_EITHER_MODE(&stage->state, wave),
           best > points ? best : points);
    draw_label(drawing, room, words, PLAIN_TEXT(0.85 * size, dark_theme.faint, ALIGN_CENTRE));
}

static void add_steering(const Field *field, const Stage *stage, Bounds spare)
{
    Bounds bounds = field->bounds;
    if (spare.height > 0)
        bounds.height = spare.y + spare.height - bounds.y;
    if (stage->question.steering)
        drawing_add_area(field->drawing, (HitArea){HIT_STEER, .bounds = bounds});
}

void field_begin(Field *field, const Stage *stage, Drawing *drawing, const TablePlaces *places)
{
    const bool glides = drawing_progress(drawing, stage->motion.age, TURN_MILLISECONDS) < 1;
    const Bounds inside = bounds_inset(places->board, places->board.width / 50);
    *field = (Field){drawing,
                     inside,
                     {inside.width / BLOCK_COLUMNS, inside.height / TRS80_ROWS},
                     glides ? (double)stage->motion.age / TURN_MILLISECONDS : 1};
    draw_sky(drawing, places->board);
    if (stage->record)
        draw_tally(field, stage, 4);
    add_steering(field, stage, places->spare);
}

void field_begin_in_characters(Field *field, const Stage *stage, Drawing *drawing, Bounds board)
{
    *field = (Field){drawing, board, {1, 1}, 1};
    draw_box(drawing, board, 0, FILL(OPAQUE(0x000000)));
    draw_tally(field, stage, 1);
    add_steering(field, stage, (Bounds){0});
}

// A block's three rows of dots become two. The middle one shows where it is all that a column has.
void field_write_code(const Field *field, int place, uint8_t code, Rgba colour)
{
    static const uint_least16_t quadrants[] = u" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
    const int row = place / BLOCK_COLUMNS, top = code & 3, middle = code >> 2 & 3,
              bottom = code >> 4 & 3;
    char text[sizeof "█"];
    PHRASE(text, "%c",
           code & BLOCK_EMPTY ? quadrants[top | (bottom | (middle & ~top)) << 2] : code);
    if (code != ' ')
        draw_text(field->drawing,
                  (Bounds){field->bounds.x + place % BLOCK_COLUMNS, field->bounds.y + row, 1, 1},
                  text, 1, true, colour);
}
