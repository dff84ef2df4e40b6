// The marks go on whatever cells the game has drawn, which their hit areas tell.
#include "shell/session/solved_view.h"

#include "notation/ascii.h"
#include "notation/say.h"
#include "shell/draw/move_list.h"

uint64_t solved_print_of_board(const Stage *stage)
{
    return hash_bytes(stage->manner + 1U, stage->record->moves,
                      (size_t)stage->step * sizeof *stage->record->moves);
}

// After a reload, the review has to find the error again first.
bool solved_is_retrying(const Stage *stage)
{
    const SolvedStudy *study = SOLVED_OF(stage);
    return stage->manner == STUDY_REVIEW && solved_error_at(&study->review, study->retry) &&
           stage->step >= study->retry;
}

// A frame may come between a step and the search that follows it.
static const CellValues *values_shown(const Stage *stage)
{
    static const CellValues none;
    const SolvedStudy *study = SOLVED_OF(stage);
    return study->valued == solved_print_of_board(stage) ? &study->values : &none;
}

static void write_what_follows(const SolvedStudy *study, ReportRows *report)
{
    if (study->tried.got < study->tried.best)
        say(&report->text, "Retry takes it back.");
    else if (solved_next_to_retry(&study->review, 0) != NO_ERROR)
        say(&report->text, "Retry goes to the next error.");
    else if (solved_review_is_whole(&study->review))
        say(&report->lead, "Done: every error is put right.");
    report_end_row(report, (RowStyle){.ink = INK_GOOD});
}

// The error of the game that has just been made on the board; or NULL.
static const Verdict *error_shown(const Stage *stage)
{
    const SolvedStudy *study = SOLVED_OF(stage);
    return stage->manner == STUDY_REVIEW && stage->step <= study->shared &&
                   !solved_is_retrying(stage)
               ? solved_error_at(&study->review, stage->step - 1)
               : NULL;
}

void solved_write_report(const Stage *stage, ReportRows *report)
{
    const SolvedStudy *study = SOLVED_OF(stage);
    if (stage->manner == STUDY_WHY) {
        solved_report_reason(stage->record, stage->step, report);
    } else if (stage->manner == STUDY_ANALYSIS) {
        solved_report_values(&stage->state, stage->record, values_shown(stage), report);
    } else if (!solved_is_retrying(stage)) {
        solved_report_move(&study->review,
                           stage->step <= study->shared ? stage->step - 1 : NO_ERROR, report);
        solved_report_summary(&study->review, ACTION_SHOW_STEP, report);
    } else if (stage->step == study->retry) {
        solved_report_task(&study->review, study->retry, report);
    } else if (study->judged) {
        solved_report_try(&study->review, study->retry, stage->record->moves[study->retry],
                          &study->tried, report);
        write_what_follows(study, report);
    }
}

void solved_describe(const Stage *stage, Table *table, Frame *frame)
{
    static const char *const titles[] = {"Review", "Analysis", "Why"};
    (void)frame;
    table->title = solved_is_retrying(stage) ? "Retry" : titles[stage->manner];
    table->lists_moves = stage->record->played > 0;
}

static bool is_played_out(const Stage *stage)
{
    const SolvedRules *solved = stage->type->rules->solved;
    return solved->is_played_out && solved->is_played_out(&stage->state);
}

static bool find_reason(const Stage *stage, Reason *reason)
{
    int ply;
    return stage->manner == STUDY_WHY &&
           solved_find_reason(stage->record, stage->step, reason, &ply) &&
           (ply < stage->step || !is_played_out(stage));
}

bool solved_shows_line(const Stage *stage, const uint8_t cells[3])
{
    Reason reason;
    return stage->study && find_reason(stage, &reason) && reason.cell_count == 3 &&
           same_bytes(reason.cells, cells, 3);
}

static Bounds bounds_of_cell(const Drawing *drawing, int cell)
{
    for (const HitArea *area = drawing->areas; area < drawing->areas + drawing->area_count; area++)
        if (area->kind == HIT_CELL && area->code == (uint32_t)cell)
            return area->bounds;
    return (Bounds){0};
}

// In characters it goes on a cell's last row, or under a cell that has only one.
static void write_note(Drawing *drawing, Bounds cell, const char *text, Rgba colour)
{
    cell.y += cell.height > 1 ? cell.height - 1 : 1;
    cell.height = 1;
    draw_label(drawing, cell, text, BOLD_TEXT(1, colour, ALIGN_CENTRE));
}

static void frame_cell(Drawing *drawing, int cell, const char *word, Rgba colour)
{
    const Bounds bounds = bounds_of_cell(drawing, cell);
    if (bounds.width > 0 && drawing->surface.characters)
        write_note(drawing, bounds, word, colour);
    else if (bounds.width > 0)
        draw_box(drawing, bounds_inset(bounds, 2.5), bounds.width / 9,
                 STROKE(colour, max_of(3, bounds.width / 30)));
}

static void draw_values(const Stage *stage, Drawing *drawing)
{
    const CellValues *values = values_shown(stage);
    for (int cell = 0; cell < MAX_CELLS; cell++) {
        char text[8];
        Buffer out = buffer_over(text, sizeof text);
        if (!(values->known >> cell & 1))
            continue;
        Bounds bounds = bounds_of_cell(drawing, cell);
        const int8_t value = values->of[cell];
        const Rgba colour = ink_colour(drawing->theme, value > 0   ? INK_GOOD
                                                       : value < 0 ? INK_ALERT
                                                                   : INK_FAINT);
        stage->type->rules->solved->spell_value(value, &out);
        if (drawing->surface.characters) {
            write_note(drawing, bounds, text, colour);
            continue;
        }
        cut_top(&bounds, 14, 0);
        draw_label(drawing, bounds, text,
                   BOLD_TEXT(clamp_to(bounds.width / 5, 15, 34), colour, ALIGN_CENTRE));
    }
}

static void draw_reason(const Stage *stage, Drawing *drawing)
{
    Reason reason;
    if (!find_reason(stage, &reason))
        return;
    for (int i = 0; i < reason.cell_count; i++)
        frame_cell(drawing, reason.cells[i], "^^", drawing->theme->strong);
    if (reason.cell_count == 3 && !drawing->surface.characters)
        draw_line(drawing, bounds_centre(bounds_of_cell(drawing, reason.cells[0])),
                  bounds_centre(bounds_of_cell(drawing, reason.cells[2])),
                  STROKE(faded(drawing->theme->accent, 0.7),
                         max_of(5, bounds_of_cell(drawing, 0).width / 14)));
}

static void list_moves(const Stage *stage, Drawing *drawing, Bounds room)
{
    const SolvedStudy *study = SOLVED_OF(stage);
    MoveSheet sheet = {stage->record->played, stage->step, .first_number = 1};
    move_list_begin(drawing, &sheet, room);
    GameState state = record_state_at(stage->record, sheet.first < sheet.end ? sheet.first : 0);
    for (int ply = sheet.first; ply < sheet.end; ply++) {
        const Verdict *error = ply < study->shared ? solved_error_at(&study->review, ply) : NULL;
        char text[LABEL_SIZE];
        Buffer out = buffer_over(text, sizeof text);
        stage->type->rules->spell_move(&state, stage->record->moves[ply], &out);
        stage->type->rules->play(&state, stage->record->moves[ply]);
        buffer_add(&out, verdict_sign(error));
        move_list_add(
            drawing, &sheet, ply, text,
            ink_colour(drawing->theme, ply < study->shared ? verdict_ink(error) : INK_GOOD));
    }
    move_list_end(drawing, &sheet);
}

void solved_draw(const Stage *stage, Drawing *drawing, const TablePlaces *places)
{
    const SolvedStudy *study = SOLVED_OF(stage);
    const Verdict *error = error_shown(stage);
    if (stage->manner == STUDY_ANALYSIS && !is_played_out(stage))
        draw_values(stage, drawing);
    draw_reason(stage, drawing);
    if (solved_is_retrying(stage) && stage->step == study->retry)
        frame_cell(drawing, study->review.game->moves[study->retry], "not", drawing->theme->alert);
    if (error) {
        frame_cell(drawing, stage->record->moves[stage->step - 1], verdict_sign(error),
                   ink_colour(drawing->theme, verdict_ink(error)));
        frame_cell(drawing, error->better, "best", drawing->theme->good);
    }
    if (stage->record->played > 0 && places->moves.width > 0)
        list_moves(stage, drawing, places->moves);
    study_draw_report(stage, drawing, places, solved_write_report);
}
