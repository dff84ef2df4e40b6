#include "shell/session/study.h"

#include "notation/say.h"
#include "shell/session/start_page.h"
#include "shell/session/today_frame.h"
#include "shell/session/today_view.h"

static const StudyView *view_of(const Session *session)
{
    return session->stage.type->screens->today->study;
}

static bool is_game_in_progress(const Session *session)
{
    const Game *game = session_game(session);
    return game->taken_up && game->record.facts.id &&
           game->record.facts.id == session->watched.facts.id;
}

// To study a game before its end is to have help with it.
static void note_help(Session *session)
{
    GameFacts *facts = &session->watched.facts;
    if (is_game_in_progress(session)) {
        game_note_help(session_game(session));
    } else if (facts->rated && facts->score == SCORE_OPEN && !facts->opened) {
        const bool was_removed = facts->removed; // saving brings it back
        facts->rated = false;
        archive_save(session->archive, &session->watched);
        if (was_removed)
            archive_set_removed(session->archive, facts->id, true);
    }
}

void study_begin(Session *session, int manner_and_step)
{
    Stage *stage = &session->stage;
    if (stage->type != session->incoming.type)
        __builtin_memset(stage->kept, 0, sizeof stage->kept);
    stage->type = session->incoming.type;
    stage->dealt = false;
    stage->manner = (StudyManner)(manner_and_step % STUDY_MANNERS);
    session->scene = SCENE_STUDY;
    session->look = LOOK_TODAY;
    record_copy(&session->watched, &session->incoming);
    note_help(session);
    archive_fetch_study(session->archive, &session->watched);
    view_of(session)->begin(session);
    view_of(session)->show_line(session, 0, manner_and_step / STUDY_MANNERS);
}

void study_show(Session *session, int step)
{
    replay_begin(&session->replay, &session->stage, &session->line);
    replay_seek(&session->replay, &session->stage, step);
    session->stage.typed[0] = '\0';
    today_ask(session);
}

// The game in progress has to know of the change, or would take it for another copy's.
void study_keep(Session *session)
{
    Record *subject = &session->watched, *own = &session_game(session)->record;
    if (session->scene != SCENE_STUDY || !view_of(session)->write)
        return;
    archive_fetch_study(session->archive, subject);
    if (!view_of(session)->write(&session->stage, subject))
        return;
    if (is_game_in_progress(session))
        record_set_study(own, subject->study);
    archive_keep_study(session->archive, is_game_in_progress(session) ? own : subject);
}

typedef struct {
    const Stage *stage;
    const char *status;
    StudyWriter *write;
} ReportSource;

static void write_with_status(const void *context, ReportRows *report)
{
    const ReportSource *source = context;
    buffer_add(&report->lead, source->status);
    report_end_row(report, (RowStyle){.ink = INK_ALERT});
    source->write(source->stage, report);
}

void study_draw_report(const Stage *stage, Drawing *drawing, const TablePlaces *places,
                       StudyWriter *write)
{
    report_draw(drawing, places->report, write_with_status,
                &(ReportSource){stage, places->status, write});
}

// It leaves room for the move that came before.
static void add_to_announcement(ReportRows *report, RowStyle style)
{
    (void)style;
    Buffer *out = report->context;
    out->overflowed |=
        out->length + report->lead.length + report->text.length >= ANNOUNCEMENT_SIZE * 3 / 4;
    if (out->overflowed)
        return;
    say(out, "%s", out->length > 0 ? " " : "");
    report_say_row(report, out);
}

void study_announce(Session *session, StudyWriter *write)
{
    char words[ANNOUNCEMENT_SIZE];
    Buffer out = buffer_over(words, sizeof words);
    ReportRows report;
    report_open(&report, add_to_announcement, &out);
    write(&session->stage, &report);
    messages_announce(&session->messages, words);
}

const char *study_is_over(const Session *session)
{
    return session->stage.question.wants_move ? NULL : "The game is over here. Step back first.";
}

// Whatever the moves do not depend on is as the player last had it.
void study_play_on(Session *session)
{
    const Stage *stage = &session->stage;
    const OptionRow *rows = stage->type->options;
    Record *draft = &session->draft;
    record_copy(draft, &session->line);
    record_make_practice(draft);
    draft->played = draft->length = stage->step;
    for (int i = 0; rows[i].key; i++)
        if (!rows[i].fixed)
            option_merge(&draft->options, rows, i, &session->line.options,
                         stage_last_options(stage));
    if (stage->type->screens->today->suggest)
        stage->type->screens->today->suggest(stage, &draft->options);
    start_page_open(session);
}
