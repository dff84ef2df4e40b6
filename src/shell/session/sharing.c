#include "shell/session/sharing.h"

#include "notation/ascii.h"

void sharing_open(Session *session)
{
    session->sharing.only_position = false;
    menus_open(&session->menus, PAGE_SHARE);
}

void sharing_note_arrival(Session *session, bool is_link)
{
    session->sharing.has_arrived = is_link;
    session->sharing.only_position = false;
}

bool sharing_plays_by_link(const Session *session)
{
    return session->scene == SCENE_PLAY && session->stage.dealt &&
           record_seat(&session_game(session)->record) != NO_SIDE;
}

static void write_link(const Session *session, Buffer *out)
{
    const Stage *stage = &session->stage;
    const Record *record = session_record(session);
    const bool is_position = session->sharing.only_position || stage->question.editing;
    if (is_position && stage->type->rules->write_position)
        link_write_position(stage->type, &stage->state, out);
    else if (is_position)
        link_write_moves(record, session->replay.move, out);
    else if (session->scene != SCENE_STUDY)
        link_write_game(record, out);
    else if (record->played == session->watched.played &&
             same_bytes(record->moves, session->watched.moves,
                        (size_t)record->played * sizeof *record->moves))
        link_write_game(&session->watched, out);
    else
        link_write_moves(record, record->played, out);
}

static uint64_t stamp_of(const Session *session)
{
    const Record *record = session_record(session);
    const uint64_t parts[] = {record->facts.id,
                              record->facts.ending,
                              record->facts.seat,
                              session->scene,
                              session->stage.question.editing,
                              session->sharing.only_position ? (unsigned)session->replay.move + 1
                                                             : 0};
    return hash_bytes(hash_bytes(0, parts, sizeof parts), record->moves,
                      (size_t)record->played * sizeof *record->moves);
}

const char *sharing_follow(Session *session)
{
    Sharing *sharing = &session->sharing;
    const Question *question = &session->stage.question;
    const bool is_open = menus_is_open(&session->menus, PAGE_SHARE),
               has_arrived = sharing->has_arrived && session->pending == ACTION_NONE,
               by_link = sharing_plays_by_link(session);
    sharing->has_arrived &= !has_arrived;
    sharing->only_position &= is_open || !by_link;
    if (!(question->in_game || (question->editing && is_open)) ||
        (sharing->link[0] && sharing->stamp != stamp_of(session)))
        sharing->link[0] = '\0';
    if (!sharing->link[0] && (is_open || ((has_arrived || by_link) && question->in_game))) {
        Buffer link = buffer_over(sharing->link, sizeof sharing->link);
        write_link(session, &link);
        sharing->stamp = stamp_of(session);
        sharing->is_too_long = link.overflowed;
    }
    return sharing->link[0] && !sharing->is_too_long ? sharing->link : NULL;
}

const char *sharing_whole_link(const Session *session)
{
    Buffer whole = archive_text_room(session->archive);
    buffer_add(&whole, session->host->address ? session->host->address : session->archive->site);
    buffer_add(&whole, session->sharing.link);
    return whole.text;
}
