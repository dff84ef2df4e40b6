// The three floors side by side, in characters, and under them the finished lines by name.
#include "shell/draw/phrase.h"
#include "shell/games/cube/today.h"

enum { CELL_COLUMNS = 4, FLOOR_COLUMNS = 3 * CELL_COLUMNS + 4, FLOOR_ROWS = 7, LIST_ROWS = 10 };

Vector cube_written_size(Bounds room)
{
    (void)room;
    return (Vector){LAYER_COUNT * FLOOR_COLUMNS - 2, FLOOR_ROWS + LIST_ROWS};
}

static bool is_in_line(const Stage *stage, const Theme *theme, uint8_t cell)
{
    for (uint8_t line = 0; line < CUBE_LINES; line++)
        if (cube_line_has(line, cell) && (cube_line_colour(stage, theme, line) & 0xFF) == 0xFF)
            return true;
    return false;
}

static void write_cell(const Stage *stage, Drawing *drawing, Bounds bounds, uint8_t cell)
{
    const Theme *theme = drawing->theme;
    const Cube *game = CUBE_OF(&stage->state);
    const uint8_t mark = game->cells[cell];
    const int own = cube_threats_at(stage, cell, CUBE_O),
              other = cube_threats_at(stage, cell, CUBE_X);
    const char *brackets = cell == stage->cursor                           ? "[]"
                           : stage->hint.found && stage->hint.move == cell ? "><"
                           : cell == game->last                            ? "()"
                           : own && other                                  ? "ox"
                           : own                                           ? "o "
                           : other                                         ? " x"
                           : is_in_line(stage, theme, cell)                ? "--"
                                                                           : "  ";
    char text[CELL_COLUMNS + 1];
    PHRASE(text, "%c%c%c%c", brackets[0],
           mark == CUBE_EMPTY ? CUBE_LETTER(cell)
           : mark == CUBE_O   ? 'O'
                              : 'X',
           mark == CUBE_EMPTY ? CUBE_DIGIT(cell) : ' ', brackets[1]);
    draw_box(drawing, bounds, 0,
             FILL(mark == CUBE_EMPTY ? theme->raised : cube_colour(theme, mark)));
    draw_label(
        drawing, bounds, text,
        mark == CUBE_EMPTY
            ? PLAIN_TEXT(1, brackets[0] == ' ' && brackets[1] == ' ' ? theme->faint : theme->strong,
                         ALIGN_LEFT)
            : BOLD_TEXT(1, OPAQUE(0x000000), ALIGN_LEFT));
    drawing_add_area(drawing, (HitArea){HIT_CELL, cell, .bounds = bounds});
}

// By their ends, which is enough to tell them.
static void write_lines(const Stage *stage, Drawing *drawing, Bounds *room, uint8_t mark)
{
    const Lettering lettering = PLAIN_TEXT(1, cube_colour(drawing->theme, mark), ALIGN_LEFT);
    char text[CUBE_LINES * sizeof "A1-C9" + LABEL_SIZE];
    Buffer out = buffer_over(text, sizeof text);
    for (uint8_t line = 0; line < CUBE_LINES; line++) {
        const uint8_t *cells = cube_lines[line];
        if (cube_line_owner(CUBE_OF(&stage->state)->cells, line) == mark)
            say(&out, "%s %c%c-%c%c",
                out.length > 0   ? ""
                : mark == CUBE_O ? "O:"
                                 : "X:",
                CUBE_LETTER(cells[0]), CUBE_DIGIT(cells[0]), CUBE_LETTER(cells[2]),
                CUBE_DIGIT(cells[2]));
    }
    draw_prose(drawing, cut_top(room, prose_height(drawing, room->width, text, lettering), 0), text,
               lettering);
}

void cube_write_today(const Stage *stage, Drawing *drawing, const TablePlaces *places)
{
    static const char *const names[] = {"A: top", "B: middle", "C: bottom"};
    Bounds room = places->board;
    Bounds floors = cut_top(&room, FLOOR_ROWS, stage->study ? 2 : 1);
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        const Bounds floor = cut_left(&floors, FLOOR_COLUMNS - 2, 2);
        draw_label(drawing, (Bounds){floor.x, floor.y, floor.width, 1}, names[layer],
                   BOLD_TEXT(1, drawing->theme->text, ALIGN_CENTRE));
        for (int i = 0; i < CELLS_IN_LAYER; i++) {
            const int column = i % 3, row = i / 3;
            write_cell(stage, drawing,
                       (Bounds){floor.x + column * (CELL_COLUMNS + 1), floor.y + 2 + 2 * row,
                                CELL_COLUMNS, 1},
                       (uint8_t)(layer * CELLS_IN_LAYER + i));
        }
    }
    for (int side = 0; side < 2; side++) {
        write_lines(stage, drawing, &room, side ? CUBE_X : CUBE_O);
        if (!stage->study)
            draw_mark(drawing, bounds_centre(places->badges[side]), 1, side == 0,
                      drawing->theme->sides[side]);
    }
}
