// What is no game yet is studied as one from elsewhere, which My games can keep.
#include "notation/ascii.h"
#include "shell/games/sargon/state.h"
#include "shell/games/sargon/study.h"
#include "shell/session/start_page.h"

static const char analysis_title[] = "Analysis";

static void begin_pgn(Session *session, Position start, PgnGame *game)
{
    RecordWorkspace *workspace = archive_workspace(session->archive);
    pgn_create(game, workspace->memory, sizeof workspace->memory);
    game->start = start;
    pgn_set_tag(game, "Event", analysis_title);
}

static void make_record(Session *session, PgnGame *game, Record *record)
{
    Buffer date = pgn_spare_room(game), text = archive_text_room(session->archive);
    ReadError unused;
    archive_name_game(session->archive, record);
    const GameFacts named = record->facts;
    date_write(named.date, '.', &date);
    pgn_set_tag(game, "Date", date.text);
    pgn_write(game, &text);
    record_read(record, session->archive->registry, text.text, text.length, 1,
                archive_workspace(session->archive), &unused);
    record->facts.id = named.id;
}

bool study_make_subject(Session *session, Record *record)
{
    const Stage *stage = &session->stage;
    const Record *draft = &session->draft;
    const bool in_dialog = start_page_is_on_top(session);
    if (!in_dialog && !stage->question.editing && record_has_begun(session_record(session)))
        return false;
    PgnGame game;
    begin_pgn(session, in_dialog ? sargon_first_position(draft) : sargon_position(&stage->state),
              &game);
    for (int i = 0; in_dialog && i < (int)draft->facts.given; i++)
        pgn_add_move(&game, draft->moves[i]);
    make_record(session, &game, record);
    return true;
}

// It has no moves, and no tags or comments of the player's own.
static bool is_bare_position(const Record *record)
{
    return record->played == 0 && record->facts.opened &&
           (!record->notes || ascii_same(record->title, analysis_title));
}

// The new game has every line, so it takes the place of an analysis that had no game.
void study_review_line(Session *session)
{
    const ChessStudy *study = STUDY_OF(&session->stage);
    const Variations *variations = &study->findings.variations;
    PgnGame game;
    begin_pgn(session, sargon_first_position(&session->watched), &game);
    variations_add_to_pgn(variations, study->line, &game);
    make_record(session, &game, &session->incoming);
    archive_add(session->archive, &session->incoming);
    if (is_bare_position(&session->watched))
        archive_set_removed(session->archive, session->watched.facts.id, true);
    session_defer(session, ACTION_WITH(ACTION_STUDY, STUDY_REVIEW));
}
