// The shell makes the text or the frame, and the host does the rest.
#include "shell/session/exports.h"

#include "notation/fen.h"
#include "shell/session/compose.h"
#include "shell/session/phrase.h"

// It is good until the keeper is next called.
static const char *record_as_text(const Session *session)
{
    Keeper *keeper = session->keeper;
    Buffer text = buffer_over(keeper->text, sizeof keeper->text);
    record_write(session_record(session), &keeper->workspace, &text);
    return keeper->text;
}

static void copy(Session *session, const char *text, const char *success)
{
    const bool copied = session->host->copy(session->host->context, text);
    session_say(session,
                copied ? success : "There is no clipboard here. The menu can save a file.");
}

void export_copy_fen(Session *session)
{
    Position position;
    char fen[FEN_SIZE];
    position_from_diagram(&position, &session->state.chess.position);
    fen_write(&position, fen);
    copy(session, fen, "The position is on the clipboard, as FEN.");
}

void export_copy_record(Session *session)
{
    copy(session, record_as_text(session), "The game is on the clipboard, as PGN.");
}

void export_save_record(Session *session)
{
    char name[LABEL_SIZE];
    Receipt receipt = {{0}};
    PHRASE(name, "%s%s", game_name(session->game), record_extension(session->game));
    session->host->save_file(session->host->context, name, record_as_text(session), &receipt);
    session_say(session, receipt.text);
}

// A game's picture is of the game, even if it was asked for through the menu, and always of its
// original screen.
void export_screenshot(Session *session)
{
    Receipt receipt = {{0}};
    if (session->stage != STAGE_LAUNCHER)
        session->frame.panel.kind = PANEL_NONE;
    if (session->screen.kind == SCREEN_CELLS && session->stage != STAGE_LAUNCHER)
        compose_original(session);
    session->host->screenshot(session->host->context, &session->frame, &receipt);
    session_say(session, receipt.text);
}
