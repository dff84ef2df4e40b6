// A frame, less its pictures, as the JSON that page/types.js describes.
#ifndef HOSTS_WEB_FRAME_JSON_H
#define HOSTS_WEB_FRAME_JSON_H

#include "notation/buffer.h"
#include "shell/draw/frame.h"

void frame_json_write(const Frame *frame, Buffer *out);

#endif
