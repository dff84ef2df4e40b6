// The shell makes the text or the frame, and the host does the rest.
#include "shell/session/exports.h"

#include "shell/draw/phrase.h"
#include "shell/session/compose.h"
#include "shell/session/today_view.h"

void export_copy(Session *session, const char *text, const char *what, const char *format)
{
    char words[STATUS_SIZE] = "There is no clipboard here. The menu can save a file.";
    if (session->host->copy(session->host->context, text))
        PHRASE(words, "%s is on the clipboard, as %s.", what, format);
    messages_say(&session->messages, words);
}

static void save_text(Session *session, const GameType *type, const char *text)
{
    char name[LABEL_SIZE];
    Receipt receipt = {{0}};
    PHRASE(name, "%s%s", type->name, record_extension(type));
    session->host->save_file(session->host->context, name, text, &receipt);
    messages_say(&session->messages, receipt.text);
}

void export_save_record(Session *session, const Record *record)
{
    save_text(session, record->type, archive_text_of(session->archive, record).text);
}

void export_save_game(Session *session)
{
    const GameType *type = session->stage.type;
    if (session->scene != SCENE_STUDY)
        export_save_record(session, session_record(session));
    else if (type->screens->today->study->annotate)
        save_text(session, type, type->screens->today->study->annotate(session).text);
    else
        export_save_record(session, &session->watched);
}

void export_backup(Session *session)
{
    Block text = {.services = session->archive->files.services};
    Receipt receipt = {"There is not enough memory for a backup."};
    const bool whole = backup_write(session->archive, &text);
    if (!text.failed)
        session->host->save_file(session->host->context, backup_name(session->archive).text,
                                 text.bytes, &receipt);
    if (!text.failed && !whole)
        session_show_notice(session,
                            "Some of your files cannot be read, and are missing from the backup.");
    messages_say(&session->messages, receipt.text);
    block_free(&text);
}

// A game's picture is of the game, even if it was asked for through the menu, and from a
// terminal it is of the original screen.
void export_screenshot(Session *session)
{
    Frame frame = session->frame;
    Receipt receipt = {{0}};
    if (session->scene != SCENE_LAUNCHER)
        frame.panel.kind = PANEL_NONE;
    if (frame.screen.kind == SCREEN_CELLS ||
        (frame.screen.kind == SCREEN_TODAY && !session_has_shapes(session)))
        compose_original(session, &frame);
    session->host->screenshot(session->host->context, &frame, &receipt);
    messages_say(&session->messages, receipt.text);
}
