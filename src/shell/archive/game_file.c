#include "shell/archive/game_file.h"

#include "notation/say.h"

static void open_reader(RecordReader *reader, const GameFile *file, Archive *archive)
{
    record_reader_open_with(reader, archive->registry, file->bytes.bytes, file->bytes.length,
                            archive_workspace(archive), file->hints);
}

void game_file_close(GameFile *file)
{
    block_free(&file->bytes);
    block_free(&file->games);
    file->bad = file->doubtful = 0;
    file->has_more = false;
}

bool game_file_open(GameFile *file, Archive *archive, const void *bytes, size_t size)
{
    game_file_close(file);
    file->bytes = file->games = (Block){.services = archive->files.services};
    if (!block_add(&file->bytes, bytes, size))
        return false;
    file->hints = settings_hints(&archive->settings);
    open_reader(&file->reader, file, archive);
    link_take_site(file->reader.link, archive->site);
    file->has_more = true;
    return true;
}

void game_file_step(GameFile *file, Archive *archive)
{
    Record *record = &archive->entries.passing;
    FiledGame game = {.place = record_reader_place(&file->reader)};
    ReadError error;
    const ReadStatus status = record_reader_next(&file->reader, record, &error);
    file->has_more = status != READ_END;
    if (status == READ_END)
        return;
    if (status == READ_GAME) {
        file->doubtful += file->reader.warnings[0] != '\0';
        summarise(record, &game.summary);
        game.summary.facts.opened = true;
        game.summary.facts.removed = false;
        if (block_add(&file->games, &game, sizeof game))
            return;
        read_error(&error, 0, "memory ran out");
    }
    if (file->bad++ == 0)
        file->error = error;
}

int game_file_count(const GameFile *file)
{
    return BLOCK_COUNT(&file->games, FiledGame);
}

const Summary *game_file_at(const GameFile *file, int index)
{
    return index < game_file_count(file) ? &BLOCK_ITEMS(&file->games, FiledGame)[index].summary
                                         : NULL;
}

void game_file_load(const GameFile *file, Archive *archive, int index, Record *record)
{
    ReadError unused;
    RecordReader reader;
    open_reader(&reader, file, archive);
    record_reader_skip_to(&reader, BLOCK_ITEMS(&file->games, FiledGame)[index].place);
    record_reader_next(&reader, record, &unused);
    archive_recognise(archive, record);
    notices_add_warnings(&archive->files.notices, reader.warnings);
}

void game_file_tell_faults(const GameFile *file, Buffer *out)
{
    if (file->doubtful > 0)
        say(out, "%d will open with a warning.%s", file->doubtful, file->bad > 0 ? " " : "");
    if (file->bad > 0)
        say(out, "%d cannot be read%s: %s.", file->bad, file->bad > 1 ? ", the first for this" : "",
            file->error.message);
}
