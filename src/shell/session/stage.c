#include "shell/session/stage.h"

#include "shell/session/host.h"

bool stage_uses_cells(const Stage *stage)
{
    return stage->type->screens->needs_height ? !(stage->features & HOST_TALL)
                                              : stage->features & HOST_CELLS;
}

void stage_draw(Stage *stage)
{
    stage->screen = stage->type->screens->draw(stage);
}

void stage_forget(Stage *stage)
{
    stage->hint.found = stage->hurried = false;
    __builtin_memset(stage->scratch, 0, sizeof stage->scratch);
}

Options *stage_last_options(const Stage *stage)
{
    return settings_group(&stage->archive->settings, stage->type->options);
}

bool stage_look(const Stage *stage, int look)
{
    return *settings_value(&stage->archive->settings, &stage->type->looks[look]);
}

// The last place is kept for the cursor.
void stage_mark(const Stage *stage, Frame *frame, MarkKind kind, uint8_t cell)
{
    const Board *board = &stage->question.board;
    if (cell < board->count && frame->mark_count < MAX_MARKS - 1)
        frame->marks[frame->mark_count++] = (Mark){kind, board->areas[cell]};
}
