// The host in a browser. It hands the page screens as pixels, drawings as shapes, and the rest of
// each frame to be laid out as real buttons and text.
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

_Static_assert(INPUT_RESIZE == 8 && INPUT_CANCEL == 15 && PAD_BACK == 9 && KEY_UP == 0x80 &&
                   KEY_F1 == 0x84 && ACTION_LAUNCHER == 1 && ACTION_LOOK == 4 &&
                   ACTION_FULLSCREEN == 5 && ACTION_CELL == 7 && ACTION_BACK_UP == 9 &&
                   PAGE_GAME_PICTURE == 8 && SHAPE_CLIP == 5 && FIELD_SIZE == 512 &&
                   (sizeof(void *) != 4 || offsetof(PageInput, x) == 32),
               "page/types.js repeats these numbers");

typedef struct {
    ScreenKind screen; // as last presented
    ScreenPicture picture;
    int16_t samples[MOST_SAMPLES];
    char address[ADDRESS_SIZE];
    char json[128 << 10]; // a frame's text, were all of it escaped, and the names
} Web;

static unsigned features(void *context)
{
    (void)context;
    const unsigned surroundings = page_surroundings((double[2]){0});
    return HOST_KEY_RELEASES | HOST_TALL | HOST_FIELDS | HOST_MUST_BE_ASKED |
           (surroundings & PAGE_TOUCH ? HOST_TOUCH : 0U) |
           (surroundings & PAGE_FILLED ? HOST_FILLED : 0U);
}

static double measure(const char *text, bool bold)
{
    return page_measure(text, bold);
}

static void describe_surface(void *context, Surface *surface)
{
    (void)context;
    double size[2];
    const unsigned surroundings = page_surroundings(size);
    *surface = (Surface){size[0], size[1], .dark = surroundings & PAGE_DARK,
                         .still = surroundings & PAGE_STILL, .measure = measure};
}

static void draw(int place, const Drawing *drawing, int first, int end)
{
    page_begin(place, drawing->whole.width, drawing->whole.height);
    for (const Shape *shape = drawing->shapes + first; shape < drawing->shapes + end; shape++)
        page_shape((int)shape->kind, &shape->bounds, shape->size, shape->paint.line,
                   shape->paint.fill, shape->paint.stroke, shape->paint.shade,
                   shape->points ? (const void *)shape->points : shape->text, shape->count,
                   shape->bold);
}

static void present(void *context, const Frame *frame)
{
    Web *web = context;
    Buffer json = buffer_over(web->json, sizeof web->json);
    web->screen = frame->screen.kind;
    frame_json_write(frame, &json);
    page_show(json.text);
    if (frame->screen.kind == SCREEN_TODAY) {
        draw(PAGE_GAME_PICTURE, frame->drawing, 0, frame->drawing->shape_count);
    } else if (frame->game != NO_GAME) {
        picture_draw_card(&web->picture, frame, NO_GAME);
        page_paint(PAGE_GAME_PICTURE, &web->picture);
    }
    for (int i = 0; frame->game == NO_GAME && i < frame->card_count; i++) {
        const Card *card = &frame->cards[i];
        if (card->end_shape > card->first_shape) {
            draw(i, frame->drawing, card->first_shape, card->end_shape);
        } else {
            picture_draw_card(&web->picture, frame, i);
            page_paint(i, &web->picture);
        }
    }
}

static bool wait_for_input(void *context, uint32_t milliseconds, Input *input)
{
    const Web *web = context;
    PageInput given;
    if (!page_wait(milliseconds, &given))
        return false;
    const Box cell = screen_box(web->screen, (Area){0, 0, 1, 1});
    *input = (Input){.kind = (InputKind)given.kind,
                     .code = given.code,
                     .released = given.released,
                     .repeated = given.repeated,
                     .finger = given.finger,
                     .on_board = given.on_board,
                     .at = {given.x, given.y},
                     .distance = given.distance,
                     .column = (uint8_t)((int)given.x / cell.width),
                     .row = (uint8_t)((int)given.y / cell.height),
                     .half = (int)given.y % cell.height < cell.height / 2 ? -1 : 1,
                     .text = given.text,
                     .length = given.length};
    return true;
}

static void sound(void *context, const Note *notes)
{
    Web *web = context;
    page_sound(web->samples, sound_render(notes, web->samples), SOUND_RATE);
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

static void send_link(void *context, const char *link)
{
    (void)context;
    page_send(link);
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
    page_save_picture(name, screen->kind == SCREEN_TODAY ? NULL : &web->picture);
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
                       .surface = describe_surface,
                       .sound = sound,
                       .tone = tone,
                       .copy = copy,
                       .send = page_surroundings((double[2]){0}) & PAGE_CAN_SEND ? send_link : NULL,
                       .screenshot = screenshot,
                       .save_file = save_file,
                       .toggle_fullscreen = toggle_fullscreen,
                       .paste = paste,
                       .choose_file = choose_file,
                       .keep_place = keep_place,
                       .address = web.address};

    page_address(web.address, sizeof web.address);
    archive_open(&archive, &all_games, &web_storage, &web_services);
    modern_play(&host, &(Launch){.kind = LAUNCH_PLACE,
                                 .archive = &archive,
                                 .engine_memory = engine_memory,
                                 .text = place,
                                 .length = length});
}
