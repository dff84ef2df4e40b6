#include "shell/session/stage.h"

#include "shell/draw/phrase.h"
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

void stage_begin_motion(Stage *stage)
{
    stage->motion = (Motion){stage->state, .fresh = true};
}

void stage_forget(Stage *stage)
{
    stage->depth = 0;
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

Language stage_language(const Stage *stage)
{
    return settings_hints(&stage->archive->settings).language;
}

const char *stage_read_typed(const Stage *stage, const char *text, uint16_t *move)
{
    return rules_read_typed(stage->type->rules, &stage->state, text, stage_language(stage), move);
}

void stage_write_help(const Stage *stage, const HelpText *lines, Buffer *out)
{
    for (const HelpText *line = lines; line->text; line++)
        if ((stage->features & (line->needs | line->lacks)) == line->needs)
            say(out, "%s%s", out->length > 0 ? "\n" : "", line->text);
}

void stage_advise_thinking(const Stage *stage, const char *name, Frame *frame)
{
    char move[LABEL_SIZE];
    Buffer out = buffer_over(move, sizeof move);
    if (stage->depth > 0) {
        stage->type->rules->spell_move(&stage->state, stage->best_move, &out);
        ADVISE(frame, "%s is thinking: depth %d, best so far %s.", name, stage->depth, move);
    }
    ADVISE(frame, "%s is thinking.", name);
}

// The last place is kept for the cursor.
void stage_mark(const Stage *stage, Frame *frame, MarkKind kind, uint8_t cell)
{
    const Board *board = &stage->question.board;
    if (cell < board->count && frame->mark_count < MAX_MARKS - 1)
        frame->marks[frame->mark_count++] = (Mark){kind, board->areas[cell]};
}
