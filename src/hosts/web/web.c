// The host in a browser. It turns screens into pixels and hands the rest of each frame to the page,
// which lays it out as real buttons and text.
#include "hosts/modern/modern.h"
#include "hosts/picture/screen.h"
#include "hosts/web/frame_json.h"
#include "hosts/web/page.h"
#include "hosts/web/web_storage.h"
#include "shell/registry.h"

// The page asks for these sizes, sets the memory aside, and calls web_play.
EXPORTED size_t web_engine_size(void);
EXPORTED size_t web_file_limit(void);
EXPORTED void web_play(void *engine_memory, const char *place, size_t length);

_Static_assert(INPUT_RESIZE == 8 && INPUT_REFRESH == 12 && PAD_BACK == 9 && KEY_UP == 0x80 &&
                   KEY_F1 == 0x84 && ACTION_LAUNCHER == 1 && PAGE_GAME_PICTURE == 8,
               "page/types.js repeats these numbers");

typedef struct {
    ScreenKind screen; // as last presented
    ScreenPicture picture;
    char json[32 << 10]; // a frame's text, were all of it escaped, and the names
} Web;

static unsigned features(void *context)
{
    (void)context;
    return HOST_KEY_RELEASES | HOST_TALL | HOST_FIELDS;
}

static void present(void *context, const Frame *frame)
{
    Web *web = context;
    web->screen = frame->screen.kind;
    if (frame->game != NO_GAME) {
        picture_draw_borderless(&web->picture, frame);
        page_paint(PAGE_GAME_PICTURE, &web->picture);
    }
    for (int card = 0; frame->game == NO_GAME && card < frame->card_count; card++) {
        picture_draw_screen(&web->picture, &frame->cards[card].picture, NULL, 0);
        page_paint(card, &web->picture);
    }
    Buffer json = buffer_over(web->json, sizeof web->json);
    frame_json_write(frame, &json);
    page_show(json.text);
}

static bool wait_for_input(void *context, uint32_t milliseconds, Input *input)
{
    const Web *web = context;
    PageInput given;
    if (!page_wait(milliseconds, &given))
        return false;
    Box cell = screen_box(web->screen, (Area){0, 0, 1, 1});
    *input = (Input){.kind = (InputKind)given.kind,
                     .code = (uint16_t)given.code,
                     .released = given.released != 0,
                     .column = (uint8_t)(given.x / cell.width),
                     .row = (uint8_t)(given.y / cell.height),
                     .half = given.y % cell.height < cell.height / 2 ? -1 : 1,
                     .text = given.text,
                     .length = given.length};
    return true;
}

static uint32_t milliseconds(void *context)
{
    (void)context;
    return page_milliseconds();
}

static void tone(void *context, uint8_t note, uint16_t length)
{
    (void)context;
    page_tone(note, length);
}

static bool copy(void *context, const char *text)
{
    (void)context;
    page_copy(text);
    return true;
}

static void write_receipt(Receipt *receipt, const char *name)
{
    Buffer text = buffer_over(receipt->text, sizeof receipt->text);
    buffer_add(&text, "Downloading ");
    buffer_add(&text, name);
}

static void screenshot(void *context, const Frame *frame, Receipt *receipt)
{
    static const char name[] = "zedcade.png";
    Web *web = context;
    const Screen *screen =
        frame->game != NO_GAME ? &frame->screen : &frame->cards[frame->picked_card].picture;
    picture_draw_screen(&web->picture, screen, NULL, 0);
    page_save_picture(name, &web->picture);
    write_receipt(receipt, name);
}

static void save_file(void *context, const char *name, const char *text, Receipt *receipt)
{
    (void)context;
    page_save_file(name, text);
    write_receipt(receipt, name);
}

static void toggle_fullscreen(void *context)
{
    (void)context;
    page_fullscreen();
}

static void paste(void *context)
{
    (void)context;
    page_paste();
}

static void choose_file(void *context)
{
    (void)context;
    page_choose_file();
}

static void keep_place(void *context, const char *text)
{
    (void)context;
    page_keep_place(text);
}

size_t web_engine_size(void)
{
    return registry_engine_size(&all_games);
}

size_t web_file_limit(void)
{
    return MAX_OPENED_BYTES;
}

void web_play(void *engine_memory, const char *place, size_t length)
{
    static Web web;
    static Archive archive;
    const Host host = {.context = &web,
                       .features = features,
                       .present = present,
                       .wait = wait_for_input,
                       .milliseconds = milliseconds,
                       .tone = tone,
                       .copy = copy,
                       .screenshot = screenshot,
                       .save_file = save_file,
                       .toggle_fullscreen = toggle_fullscreen,
                       .paste = paste,
                       .choose_file = choose_file,
                       .keep_place = keep_place};

    archive_open(&archive, &all_games, &web_storage, &web_services);
    modern_play(&host, &(Launch){.kind = LAUNCH_PLACE,
                                 .archive = &archive,
                                 .engine_memory = engine_memory,
                                 .text = place,
                                 .length = length});
}
