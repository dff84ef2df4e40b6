// Arcade in Today: in shapes, and in characters by way of its cell view.
#include "games/invaders/arcade_cells.h"
#include "shell/archive/high_scores.h"
#include "shell/draw/phrase.h"
#include "shell/games/invaders/field.h"

#define SAUCER OPAQUE(0xFF8A5C)
#define SHIELD OPAQUE(0x3FBF8F)

enum { BANNER_ROW = 7, LISTED_SCORES = 5, BLAST_TURNS = 7, SHAKE_TURNS = 7 };

static const Rgba colours[] = {
    [ARCADE_SEER] = PINK,     [ARCADE_BAT] = BLUE,      [ARCADE_GRUB] = AMBER,
    [ARCADE_SAUCER] = SAUCER, [ARCADE_SHIELD] = SHIELD, [ARCADE_GROUND] = BOMB};

// Each kind in its two poses.
static const char *const bodies[][2] = {
    {"M4 11A8 8 0 0 1 20 11C20 15 19 16 23 19C19 21 17 19 16 17L14 21L12 18L10 21L8 17C7 19 5 21 1 "
     "19C5 16 4 15 4 11Z",
     "M4 11A8 8 0 0 1 20 11C20 15 21 18 18 21L16 17L14 19L12 22L10 19L8 17L6 21C3 18 4 15 4 11Z"},
    {"M12 8L16 4L17 9C20 8 21 6 24 3C24 10 22 15 18 15C17 22 7 22 6 15C2 15 0 10 0 3C3 6 4 8 7 9L8 "
     "4Z",
     "M12 8L16 4L17 9C22 8 24 14 23 21C22 18 20 16 18 15C17 22 7 22 6 15C4 16 2 18 1 21C0 14 2 8 7 "
     "9L8 4Z"},
    {"M3 3L8 6H16L21 3L20 8C23 10 23 16 19 17L22 21H17L15 18H9L7 21H2L5 17C1 16 1 10 4 8Z",
     "M6 2L9 6H15L18 2L19 7C23 10 23 16 19 17L17 22H13L14 18H10L11 22H7L5 17C1 16 1 10 5 7Z"}};
static const char iris[] = "M6 11C9 5 15 5 18 11C15 16 9 16 6 11Z";
static const char hull[] = "M0 13C4 8 20 8 24 13C20 18 4 18 0 13Z";
static const char dome[] = "M7 10A5 5 0 0 1 17 10C14 11 10 11 7 10Z";
static const char flame[] = "M10 20H14L12 24Z";
// The slow one crackles, and the aimed one is a dart.
static const char *const bombs[] = {"M13 2L7 12H12L10 22L17 10H12Z",
                                    "M11 2L17 12H12L14 22L7 10H12Z",
                                    "M12 23L7 12L10 13L9 1L12 5L15 1L14 13L17 12Z"};

static double sprite_side(const Field *field)
{
    return min_of(5 * field->cell.x, 1.15 * field->cell.y);
}

static Vector place_of_dot(const Field *field, double column, double height)
{
    return field_place(field, column, (height - 1) / ARCADE_DOTS);
}

static void draw_invaders(const Field *field, const Arcade *game, const Arcade *before)
{
    const double side = sprite_side(field), left = blend(before->left, game->left, field->turn),
                 top = blend(before->top, game->top, field->turn);
    for (int i = 0; i < ARCADE_RANKS * ARCADE_FILES; i++) {
        const int rank = i / ARCADE_FILES, file = i % ARCADE_FILES, kind = ARCADE_KIND_OF(rank);
        const double column = left + file * ARCADE_FILE_PITCH + ARCADE_INVADER_WIDTH / 2.0;
        Vector at = field_place(field, column, top + rank);
        if (!(game->ranks[rank] >> file & 1))
            continue;
        field_draw_sprite(field, at, side, bodies[kind][(game->steps + rank) % 2], colours[kind]);
        field_draw_sprite(field, at, side, kind == ARCADE_SEER ? iris : invader_eyes,
                          kind == ARCADE_SEER ? LETTERS : SKY);
        at.x += clamp_to((game->base - column) / 200, -0.1, 0.1) * side; // it watches the base
        at.y -= side / 20;
        if (kind == ARCADE_SEER)
            draw_disc(field->drawing, at, side / 9, FILL(SKY));
    }
}

static void draw_saucer(const Field *field, const Arcade *game)
{
    const double flown = game->phase == ARCADE_FIGHTING ? field->turn - 1 : 0;
    const double side = 5.4 * field->cell.x;
    const Vector at = field_place(field, (game->saucer + game->saucer_heading * flown + 0.5) / 2,
                                  ARCADE_SAUCER_ROW);
    draw_glow(field->drawing, at, 0.6 * side, faded(SAUCER, 0.4));
    field_draw_sprite(field, at, side, hull, SAUCER);
    field_draw_sprite(field, at, side, dome, BLUE);
    for (int lamp = -1; lamp <= 1; lamp++)
        draw_disc(field->drawing, (Vector){at.x + lamp * side / 4, at.y + side / 16}, side / 20,
                  FILL(game->saucer / 2 % 3 == lamp + 1 ? LETTERS : SKY));
}

// Each is darker toward its foot.
static void draw_shields(const Field *field, const Arcade *game)
{
    for (int i = 0; i < ARCADE_COLUMNS * ARCADE_SHIELD_DOTS; i++) {
        const int column = i / ARCADE_SHIELD_DOTS, dot = i % ARCADE_SHIELD_DOTS;
        if (game->shields[column] >> dot & 1)
            draw_box(field->drawing,
                     bounds_around(place_of_dot(field, column + 0.5, ARCADE_SHIELD_TOP + dot),
                                   field->cell.x, field->cell.y / ARCADE_DOTS),
                     0, FILL(faded(SHIELD, 1 - 0.12 * dot)));
    }
}

static void draw_missiles(const Field *field, const Arcade *game)
{
    const double side = sprite_side(field);
    for (const ArcadeBomb *bomb = game->bombs; bomb < game->bombs + ARCADE_BOMBS; bomb++) {
        const bool aimed = bomb->speed > 1;
        const Vector at =
            place_of_dot(field, bomb->column + 0.5, bomb->height + bomb->speed * (field->turn - 1));
        if (!bomb->height)
            continue;
        draw_glow(field->drawing, at, side / 2, faded(BOMB, 0.5));
        field_draw_sprite(field, at, 0.7 * side, bombs[aimed ? 2 : bomb->height / 2 % 2],
                          aimed ? BOMB : OPAQUE(0xFFD0C0));
    }
    if (!game->shot_row)
        return;
    const Vector at = field_place(field, game->shot_column + 0.5, game->shot_row + 1 - field->turn);
    draw_glow(field->drawing, at, side / 2.5, faded(SHOT, 0.5));
    draw_box(field->drawing, bounds_around(at, side / 9, 0.7 * field->cell.y), side, FILL(SHOT));
}

// A flash and sparks, and then the points drift up from where they were won.
static void draw_burst(const Field *field, const Arcade *game, const ArcadeBurst *burst)
{
    const double side = sprite_side(field),
                 age = ARCADE_BURST_TURNS - burst->turns_left + field->turn;
    const int target = burst->target;
    const bool is_invader = target < ARCADE_SAUCER;
    Vector at = place_of_dot(field, burst->column + (is_invader ? 0 : 0.5), burst->height);
    char points[8];
    if (age < BLAST_TURNS)
        field_draw_burst(field, at, side * (target > ARCADE_SAUCER ? 0.45 : 1.2), age / BLAST_TURNS,
                         colours[target]);
    if (target > ARCADE_SAUCER || burst->turns_left == 0)
        return;
    PHRASE(points, "%d", is_invader ? ARCADE_POINTS_OF(target) : game->saucer_points);
    at.y -= is_invader && !field->drawing->surface.still ? age * side / 40 : 0;
    draw_label(field->drawing, bounds_around(at, 3 * side, side), points,
               BOLD_TEXT(side * (is_invader ? 0.42 : 0.65),
                         faded(LETTERS, min_of(1, burst->turns_left / 5.0)), ALIGN_CENTRE));
}

// After a hit it blows up, and blinks back in time for the player to find it.
static void draw_base(const Field *field, const Arcade *game, const Arcade *before)
{
    const double side = 4.6 * field->cell.x,
                 share = (ARCADE_PAUSE_TURNS - game->pause + field->turn) / ARCADE_PAUSE_TURNS;
    const Vector at = field_place(field, blend(before->base, game->base, field->turn) + 0.5,
                                  ARCADE_BASE_ROW - 0.15);
    if (game->phase < ARCADE_STRUCK) {
        field_draw_sprite(field, at, side * (game->turns % 2 ? 1.1 : 1), flame, AMBER);
        field_draw_ship(field, at, side, SHIP);
    } else if (share < 0.6) {
        field_draw_ship(field, at, side, faded(BOMB, 0.6 - share));
        field_draw_burst(field, at, 2 * side, share / 0.6, BOMB);
        field_draw_burst(field, at, side, share / 0.6, SHOT);
    } else if (game->phase == ARCADE_STRUCK && game->lives > 0) {
        field_draw_ship(field, at, side, faded(SHIP, share));
    }
}

static Bounds rows_from(const Field *field, double row, double rows)
{
    return bounds_around(field_place(field, ARCADE_COLUMNS / 2.0, row + (rows - 1) / 2),
                         0.75 * field->bounds.width, rows * field->cell.y);
}

static void draw_banner(const Field *field, const char *words, Rgba colour)
{
    draw_label(field->drawing, rows_from(field, BANNER_ROW, 1), words,
               BOLD_TEXT(6 * field->cell.x, colour, ALIGN_CENTRE));
}

static void draw_next_wave(const Field *field, const Arcade *game)
{
    char words[LABEL_SIZE];
    PHRASE(words, "Wave %d", game->wave + 1);
    if (game->phase == ARCADE_CLEARED && game->pause <= ARCADE_PAUSE_TURNS - BLAST_TURNS)
        draw_banner(field, words, LETTERS);
}

// The best few; this game takes the last line if it comes after them.
static void draw_high_scores(const Field *field, const Stage *stage)
{
    Drawing *drawing = field->drawing;
    const Summary *best[HIGH_SCORES];
    const int own = high_scores_place(stage->archive, stage->record, best);
    const double size = 3.2 * field->cell.x, rows = drawing->surface.characters ? 2 : 1.6;
    char words[LABEL_SIZE];
    draw_label(drawing, rows_from(field, 2, rows), "High scores",
               BOLD_TEXT(1.4 * size, PINK, ALIGN_CENTRE));
    for (int line = 0; line < LISTED_SCORES; line++) {
        const int place = line == LISTED_SCORES - 1 && own > line ? own : line;
        Bounds room = rows_from(field, 4.5 + line * rows, rows);
        Lettering lettering = {size, place == own ? AMBER : LETTERS, ALIGN_RIGHT, place == own};
        lettering.colour = best[place] ? lettering.colour : dark_theme.faint;
        PHRASE(words, "%u", best[place] ? best[place]->points : 0);
        draw_label(drawing, cut_right(&room, room.width / 4, 0), words, lettering);
        PHRASE(words, "%d  %s%s", place + 1, best[place] ? best[place]->players[0] : "---",
               place == own ? "  ◂" : "");
        lettering.align = ALIGN_LEFT;
        draw_label(drawing, room, words, lettering);
    }
}

static bool shows_high_scores(const Stage *stage)
{
    return ARCADE_OF(&stage->state)->phase == ARCADE_OVER && !stage->watched;
}

void arcade_draw(const Stage *stage, Drawing *drawing, const TablePlaces *places)
{
    const Arcade *game = ARCADE_OF(&stage->state), *before = ARCADE_OF(&stage->motion.before);
    const int shaking = game->pause + SHAKE_TURNS - ARCADE_PAUSE_TURNS;
    Field field;
    field_begin(&field, stage, drawing, places);
    if (shows_high_scores(stage)) {
        draw_high_scores(&field, stage);
        return;
    }
    if (before->wave != game->wave || before->turns + 1 != game->turns)
        before = game;
    if (game->phase >= ARCADE_STRUCK && shaking > 0 && !drawing->surface.still)
        field.bounds.x += sine(field.turn) * field.cell.x * shaking / SHAKE_TURNS;

    draw_clip(drawing, bounds_inset(places->board, 1)); // for the bursts
    draw_shields(&field, game);
    draw_missiles(&field, game);
    draw_invaders(&field, game, before);
    if (game->saucer_heading)
        draw_saucer(&field, game);
    draw_base(&field, game, before);
    for (int i = 0; i < ARCADE_BURSTS; i++)
        draw_burst(&field, game, &game->bursts[i]);
    if (stage->kept[EXTRA_LIFE_AGE] && game->phase != ARCADE_CLEARED)
        draw_label(drawing, rows_from(&field, ARCADE_SHIELD_ROW - 1, 1), "Extra life!",
                   BOLD_TEXT(3.5 * field.cell.x, SHIP, ALIGN_CENTRE));
    draw_next_wave(&field, game);
    draw_clip(drawing, drawing->whole);
}

void arcade_write(const Stage *stage, Drawing *drawing, Bounds board)
{
    static const Rgba inks[CELL_BRIGHT] = {
        [CELL_RED] = BOMB,  [CELL_MAGENTA] = PINK, [CELL_GREEN] = SHIP,
        [CELL_CYAN] = BLUE, [CELL_YELLOW] = AMBER, [CELL_WHITE] = LETTERS};
    Field field;
    field_begin_in_characters(&field, stage, drawing, board);
    if (shows_high_scores(stage)) {
        draw_high_scores(&field, stage);
        return;
    }
    arcade_draw_cells(ARCADE_OF(&stage->state));
    for (int place = 0; place < ARCADE_ROWS * ARCADE_COLUMNS; place++)
        field_write_code(&field, place, cell_screen.codes[place],
                         inks[cell_screen.styles[place] % CELL_BRIGHT]);
    draw_next_wave(&field, ARCADE_OF(&stage->state));
}
