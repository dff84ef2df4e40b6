// The whole screen as a picture, and under it a lens: as many of its bytes as there is room for.
#include "shell/games/invaders/inside.h"

#include "shell/draw/icons.h"
#include "shell/draw/phrase.h"

#define FAINT OPAQUE(0x8A90A8)
#define LENS  OPAQUE(0x2A3048)

static const Rgba reader_colours[READERS] = {[READ_BY_SHOT] = AMBER, [READ_BY_BOMB] = BOMB};

typedef struct {
    Field picture, table; // the table's bounds begin at the first byte in view
    int column, row, columns, rows;
} Lens;

static const Reading *reading_of(const Stage *stage, int reader)
{
    return &BOTH_MODES_OF(&stage->state)->readings[reader];
}

// A collision takes it even from a byte that the player has chosen, for that turn.
int inside_focus(const Stage *stage)
{
    const Invaders *game = INVADERS_OF(&stage->state);
    for (int reader = 0; reader < READERS && !stage->scratch[JUST_PINNED]; reader++)
        if (reading_of(stage, reader)->collided)
            return reading_of(stage, reader)->place - 1;
    if (stage->kept[PINNED_ROW])
        return BLOCK_AT(stage->kept[PINNED_ROW] - 1, stage->kept[PINNED_COLUMN]);
    return game->shot != INVADERS_NOWHERE   ? game->shot
           : game->bomb != INVADERS_NOWHERE ? game->bomb
                                            : BLOCK_AT(TRS80_ROWS - 1, game->base_column + 1);
}

static const char *meaning_of(uint8_t byte)
{
    return byte == INVADERS_BLANK      ? "a blank"
           : byte == INVADERS_SHOT     ? "the shot"
           : byte == INVADERS_BOMB     ? "the bomb"
           : byte < BLOCK_EMPTY        ? "text"
           : byte < INVADERS_BASE_WING ? "an invader"
                                       : "the base";
}

void inside_tell_reading(const Stage *stage, int reader, Buffer *out)
{
    const Reading *reading = reading_of(stage, reader);
    const bool by_shot = reader == READ_BY_SHOT;
    say(out, "%s read ", by_shot ? "The shot" : "The bomb");
    if (!reading->place) {
        say(out, "nothing.");
        return;
    }
    say(out, "%02X at %X, %s: %s.", reading->byte, VIDEO_ADDRESS + reading->place - 1,
        meaning_of(reading->byte),
        reading->collided                 ? (by_shot ? "a kill" : "a life lost")
        : by_shot                         ? "it flies on"
        : reading->byte == INVADERS_BLANK ? "it falls on"
                                          : "it hides");
}

// Of the reader that read the place, or 0.
static Rgba mark_at(const Stage *stage, int place)
{
    for (int reader = 0; reader < READERS; reader++)
        if (reading_of(stage, reader)->place == place + 1)
            return reader_colours[reader];
    return 0;
}

static Bounds cells_of(const Field *field, int column, int row, int columns, int rows)
{
    return (Bounds){field->bounds.x + column * field->cell.x, field->bounds.y + row * field->cell.y,
                    columns * field->cell.x, rows * field->cell.y};
}

static void draw_code(const Field *field, Bounds cell, uint8_t code)
{
    if (code > ' ' && code < BLOCK_EMPTY)
        draw_text(field->drawing, cell, (char[]){(char)code, '\0'}, 1.3 * cell.width, false,
                  LETTERS);
    for (int dot = 0; dot < 6 && code >= BLOCK_EMPTY; dot++)
        if (code >> dot & 1)
            draw_box(field->drawing, bounds_cell(cell, 2, 3, dot, 0), 0, FILL(LETTERS));
}

static void draw_picture_of_screen(const Stage *stage, const Lens *lens)
{
    const Field *field = &lens->picture;
    Drawing *drawing = field->drawing;
    draw_box(drawing, field->bounds, 0, FILL(OPAQUE(0x000000)));
    draw_box(drawing, cells_of(field, lens->column, lens->row, lens->columns, lens->rows), 0,
             FILL(LENS));
    for (int place = 0; place < BLOCK_AT(TRS80_ROWS, 0); place++) {
        const Bounds cell = cells_of(field, place % BLOCK_COLUMNS, place / BLOCK_COLUMNS, 1, 1);
        const uint8_t code = INVADERS_OF(&stage->state)->screen[place];
        const Rgba mark = mark_at(stage, place);
        if (drawing->surface.characters) {
            field_write_code(field, place, mark && code == ' ' ? '*' : code, mark ? mark : LETTERS);
            continue;
        }
        draw_code(field, cell, code);
        if (mark)
            draw_box(drawing, bounds_inset(cell, -2), 2, STROKE(mark, 1.5));
    }
    drawing_add_area(drawing, (HitArea){HIT_BUTTON, ACTION_POINT_INSIDE, field->bounds,
                                        .name = "The screen: choose a byte"});
}

static void draw_hex(const Field *table, Bounds cell, int value, Rgba colour, bool bold)
{
    char digits[8];
    PHRASE(digits, "%02X", value);
    draw_label(table->drawing, cell, digits,
               (Lettering){0.72 * table->cell.y, colour,
                           table->drawing->surface.characters ? ALIGN_RIGHT : ALIGN_CENTRE, bold});
}

// A byte's address is its row's plus its column's.
static void draw_table(const Stage *stage, const Lens *lens, int focus)
{
    const Field *table = &lens->table;
    for (int column = 0; column < lens->columns; column++)
        draw_hex(table, cells_of(table, column, -1, 1, 1), lens->column + column, BLUE, false);
    for (int row = 0; row < lens->rows; row++) {
        const int first = BLOCK_AT(lens->row + row, 0);
        draw_hex(table, cells_of(table, -2, row, 2, 1), VIDEO_ADDRESS + first, BLUE, false);
        for (int column = 0; column < lens->columns; column++) {
            const int place = first + lens->column + column;
            const uint8_t byte = INVADERS_OF(&stage->state)->screen[place];
            const Rgba mark = mark_at(stage, place);
            Bounds cell = cells_of(table, column, row, 1, 1);
            if (table->drawing->surface.characters)
                draw_text(table->drawing, cut_left(&cell, 1, 0),
                          mark             ? "*"
                          : place == focus ? "▸"
                                           : "",
                          1, true, mark ? mark : SHIP);
            if (mark || place == focus)
                draw_box(table->drawing, cell, 3,
                         (Paint){mark, place == focus ? SHIP : 0, .line = 2});
            draw_hex(table, cell, byte,
                     mark                     ? SKY
                     : byte == INVADERS_BLANK ? FAINT
                                              : LETTERS,
                     byte != INVADERS_BLANK && !mark);
        }
    }
}

// Each has a third of the room: the byte in focus, and the two readings.
static void draw_notes(const Stage *stage, Drawing *drawing, Bounds room, int focus, double size)
{
    const uint8_t byte = INVADERS_OF(&stage->state)->screen[focus];
    char words[STATUS_SIZE];
    for (int reader = -1; reader < READERS; reader++) {
        const Bounds place = bounds_cell(room, 1, READERS + 1, reader + 1, 0);
        Buffer out = buffer_over(words, sizeof words);
        if (reader < 0)
            say(&out, "Turn %d. %X holds %02X, %s.", INVADERS_OF(&stage->state)->turns,
                VIDEO_ADDRESS + focus, byte, meaning_of(byte));
        else
            inside_tell_reading(stage, reader, &out);
        add_words(drawing, place, words);
        draw_prose(drawing, place, words,
                   PLAIN_TEXT(size, reader < 0 ? SHIP : reader_colours[reader], ALIGN_LEFT));
    }
}

static int first_in_view(int focus, int shown, int all)
{
    const int first = focus - shown / 2;
    return first < 0 ? 0 : first > all - shown ? all - shown : first;
}

// `cell` is the size of a byte. The addresses take a row, and two columns.
static void fit_lens(Lens *lens, Drawing *drawing, Bounds picture, Bounds room, Vector cell,
                     int focus)
{
    lens->columns = (int)min_of(room.width / cell.x - 2, BLOCK_COLUMNS);
    lens->rows = (int)min_of(room.height / cell.y - 1, TRS80_ROWS);
    lens->column = first_in_view(focus % BLOCK_COLUMNS, lens->columns, BLOCK_COLUMNS);
    lens->row = first_in_view(focus / BLOCK_COLUMNS, lens->rows, TRS80_ROWS);
    lens->picture = (Field){drawing, picture,
                            .cell = {picture.width / BLOCK_COLUMNS, picture.height / TRS80_ROWS}};
    lens->table = (Field){drawing, {.x = room.x + 2 * cell.x, .y = room.y + cell.y}, .cell = cell};
}

static void draw_close(Drawing *drawing, Bounds bounds, const Choice *close)
{
    draw_hover(drawing, bounds, CORNER, HIT_BUTTON, close->action);
    draw_icon(drawing, bounds_centre(bounds), 20, ICON_CLOSE, LETTERS);
    drawing_add_area(drawing, (HitArea){HIT_BUTTON, close->action, bounds, .name = close->label});
}

void inside_draw(const Stage *stage, Drawing *drawing, const TablePlaces *places)
{
    const Bounds board = places->board;
    const int focus = inside_focus(stage);
    const double line = clamp_to(board.width / 36, 15, 21);
    Bounds room = bounds_inset(board, 6), picture, notes;
    Vector cell = {1.35 * line, line};
    Lens lens;
    if (drawing->surface.characters) {
        drawing->shape_count = 0; // it needs the result's lines too
        room = drawing->whole;
        notes = cut_top(&room, TRS80_ROWS, 0);
        picture = cut_left(&notes, BLOCK_COLUMNS, 1);
        notes.height--; // to be parted in whole rows
        cell = (Vector){3, 1};
    } else {
        draw_box(drawing, board, CORNER, FILL(SKY));
        if (places->own->count > 0)
            draw_close(drawing, (Bounds){room.x + room.width - TARGET, room.y, TARGET, TARGET},
                       &places->own->items[0]);
        notes = cut_top(&room, (room.width < 300 ? 5.5 : 3.3) * line, 4);
        notes.width -= TARGET;
        picture = cut_top(&room, room.height * 0.52, 4);
    }
    fit_lens(&lens, drawing, picture, room, cell, focus);
    draw_notes(stage, drawing, notes, focus, 0.8 * line);
    draw_picture_of_screen(stage, &lens);
    draw_table(stage, &lens, focus);
}
