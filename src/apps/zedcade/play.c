// Playing and replaying, on whichever host was chosen.
#include <stdlib.h>

#include "apps/zedcade/games.h"
#include "apps/zedcade/hosts.h"
#include "apps/zedcade/screenshot.h"
#include "apps/zedcade/start.h"
#include "apps/zedcade/stdio_host.h"
#include "hosts/files/services.h"
#include "hosts/files/storage.h"
#include "hosts/modern/modern.h"

#include "shell/registry.h"

typedef struct {
    const Arguments *arguments;
    DiskStorage disk;
    Archive archive;
    Start start;
    Lines lines;
    void *engine_memory;
} Run;

static Status play_by_text(Run *run)
{
    TextHost host = stdio_host(&run->lines, &run->archive, run->engine_memory);
    Record *record = &run->start.record;
    StartKind kind = run->start.kind;
    if (kind == START_NO_GAME && !(record->type = text_choose_game(&host)))
        return run->lines.status;
    bool is_new = kind == START_NO_GAME || kind == START_NEW_GAME;
    Status status = is_new ? start_deal(record, record->type, NULL, run->arguments) : STATUS_OK;
    if (status != STATUS_OK)
        return status;
    if (kind != START_REPLAY) {
        text_play(&host, record, run->start.collection, run->start.size);
        return run->lines.status;
    }
    text_replay(&host, record);
    if (run->start.collection)
        complain("that was the first of several games in the file; --game N picks another");
    return run->lines.status;
}

static Launch launch_of(Run *run, LaunchKind kind)
{
    return (Launch){.kind = kind,
                    .type = run->start.record.type,
                    .record = &run->start.record,
                    .seeded = option_given(run->arguments, OPTION_SEED),
                    .seed = option_seed(run->arguments),
                    .archive = &run->archive,
                    .engine_memory = run->engine_memory,
                    .text = run->start.collection,
                    .length = run->start.size,
                    .look = option_look(run->arguments)};
}

static Status play_on_screen(Run *run, const Host *host)
{
    const GameType *type = run->start.record.type;
    StartKind given = run->start.kind;
    LaunchKind kind = given == START_NO_GAME ? LAUNCH_LAUNCHER : LAUNCH_RECORD;
    Status status = STATUS_OK;
    if (given == START_NEW_GAME && start_has_answers(run->arguments))
        status = start_deal(&run->start.record, type,
                            settings_group(&run->archive.settings, type->options), run->arguments);
    else if (given == START_NEW_GAME)
        kind = LAUNCH_GAME;
    else if (run->start.collection && !start_has_answers(run->arguments))
        kind = LAUNCH_FILE;
    else if (given == START_REPLAY ||
             (given == START_RECORD && run->start.record.facts.result != RESULT_NONE))
        kind = LAUNCH_REPLAY;
    Launch launch = launch_of(run, kind);
    if (status == STATUS_OK)
        modern_play(host, &launch);
    return status;
}

static Status play_from_start(Run *run)
{
    const Start *start = &run->start;
    ChosenHost host;
    Status status = host_open(&host, run->arguments, &run->archive.settings,
                              start->kind == START_REPLAY ? NULL : start->record.type);
    if (status != STATUS_OK)
        return status;
    status = host.kind == HOST_KIND_TEXT ? play_by_text(run) : play_on_screen(run, &host.screen);
    host_close(&host, &run->archive);
    return status;
}

static Status play(Run *run)
{
    const Status status = start_find(&run->start, run->arguments, &run->archive);
    if (status != STATUS_OK)
        return status;
    if (run->start.kind == START_NO_GAME && start_has_answers(run->arguments))
        return start_needs_game();
    return play_from_start(run);
}

static Status replay(Run *run)
{
    const Arguments *arguments = run->arguments;
    const Status status =
        start_load(&run->start, arguments->operands[0].text, arguments, &run->archive);
    if (status != STATUS_OK)
        return status;
    run->start.kind = START_REPLAY;
    if (option_given(arguments, OPTION_SCREENSHOT)) {
        const Launch launch = launch_of(run, LAUNCH_REPLAY);
        return screenshot_write(&launch, arguments);
    }
    return play_from_start(run);
}

static Status run_with(const Arguments *arguments, Status (*command)(Run *run))
{
    Status status = host_check_options(arguments);
    if (status != STATUS_OK)
        return status;
    Run *run = calloc(1, sizeof *run);
    void *engine_memory = calloc(1, registry_engine_size(&all_games));
    if (run && engine_memory) {
        run->arguments = arguments;
        run->engine_memory = engine_memory;
        disk_storage_open(&run->disk);
        // A screenshot depends on the command line alone.
        bool stores = !option_given(arguments, OPTION_SCREENSHOT);
        archive_open(&run->archive, &all_games, stores ? &run->disk.storage : NULL,
                     &desktop_services);
        option_override_settings(arguments, &run->archive);
        status = command(run);
        games_close(&run->archive);
        free(run->start.collection);
    } else {
        complain("out of memory");
        status = STATUS_FAILED;
    }
    free(engine_memory);
    free(run);
    return status;
}

Status run_play(const Arguments *arguments)
{
    return run_with(arguments, play);
}

Status run_replay(const Arguments *arguments)
{
    return run_with(arguments, replay);
}
