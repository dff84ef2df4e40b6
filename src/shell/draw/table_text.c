// The table in characters: the board, and beside it a column with a seat at each end.
#include "shell/draw/table.h"

enum { COLUMN = 30, WIDEST_COLUMN = 48, COLUMN_GAP = 3, LEAST_HEIGHT = 17 };

static void write_seat(Drawing *drawing, const Table *table, int side, Bounds room,
                       TablePlaces *places)
{
    const Theme *theme = drawing->theme;
    const Seat *seat = &table->seats[side];
    Bounds first = cut_top(&room, 1, 0);
    draw_label(drawing, cut_left(&first, 2, 0), seat->to_move ? "▸" : "",
               BOLD_TEXT(1, theme->strong, ALIGN_LEFT));
    places->badges[side] = cut_left(&first, 1, 1);
    if (seat->score[0])
        draw_label(drawing, cut_right(&first, 2, 1), seat->score,
                   BOLD_TEXT(1, theme->sides[side], ALIGN_RIGHT));
    cut_left(&first, draw_label(drawing, first, seat->name, BOLD_TEXT(1, theme->text, ALIGN_LEFT)),
             1);
    draw_label(drawing, first, seat->detail, PLAIN_TEXT(1, theme->faint, ALIGN_LEFT));
    cut_left(&room, 4, 0);
    if (seat->clock[0])
        draw_label(drawing, cut_right(&room, 7, 1), seat->clock,
                   BOLD_TEXT(1,
                             seat->is_short_of_time ? theme->alert
                             : seat->clock_runs     ? theme->strong
                                                    : theme->text,
                             ALIGN_RIGHT));
    places->trophies[side] = room;
    if (table->has_timer && seat->to_move)
        places->timer = room;
}

static Bounds whole_cells(Bounds bounds)
{
    return (Bounds){(int)bounds.x, (int)bounds.y, bounds.width, bounds.height};
}

static void write_result(Drawing *drawing, const Table *table, Bounds room)
{
    draw_label(drawing, cut_top(&room, 1, 0), table->verdict,
               BOLD_TEXT(1, drawing->theme->strong, ALIGN_CENTRE));
    draw_prose(drawing, room, table->reason, PLAIN_TEXT(1, drawing->theme->text, ALIGN_CENTRE));
}

void table_write(Drawing *drawing, const Table *table, Vector board, TablePlaces *places)
{
    const bool has_column = table->seats[0].name[0] || table->tools > 0 || table->has_report;
    Bounds column = whole_cells(bounds_around(
        bounds_centre(drawing->whole), board.x + (has_column ? COLUMN + COLUMN_GAP : 0),
        max_of(board.y + (has_column ? 0 : 2), LEAST_HEIGHT)));
    *places = (TablePlaces){.own = &table->own, .status = ""};
    if (!has_column) {
        places->board = cut_top(&column, board.y, 0);
        write_result(drawing, table, column);
        return;
    }
    places->board = whole_cells(
        bounds_around(bounds_centre(cut_left(&column, board.x, COLUMN_GAP)), board.x, board.y));
    if (table->tools > 0) {
        places->tools = column;
        return;
    }
    if (table->has_report) {
        places->gauge = (Bounds){column.x - 2, places->board.y, 1, board.y - 1};
        column.width = min_of(drawing->whole.width - column.x - 1, WIDEST_COLUMN);
        places->graph = cut_top(&column, table->has_graph ? 3 : 0, table->has_graph);
        places->moves = cut_bottom(&column, table->lists_moves ? 3 : 0, 1);
        places->report = column;
        return;
    }
    write_seat(drawing, table, !table->lower_side, cut_top(&column, 2, 1), places);
    write_seat(drawing, table, table->lower_side, cut_bottom(&column, 2, 1), places);
    if (table->verdict[0])
        write_result(drawing, table, cut_bottom(&column, 3, 1));
    const Lettering faint = PLAIN_TEXT(1, drawing->theme->faint, ALIGN_LEFT);
    if (table->caption[0])
        draw_label(drawing, cut_top(&column, 1, 0),
                   table_caption(drawing, table, column.width, faint), faint);
    if (table->lists_moves)
        places->moves = column;
    else if (table->lesson && !table->verdict[0])
        draw_prose(drawing, column, table->lesson, faint);
}
