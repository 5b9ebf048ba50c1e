#include "formats/player.h"

#include <gif_lib.h>

static int supply(GifFileType *file, GifByteType *bytes, int size) {
    return (int)stream_read(file->UserData, bytes, (size_t)size);
}

static void lay_over(const SavedImage *image, int clear, wfc_grid *screen) {
    const GifImageDesc *part = &image->ImageDesc;
    int width = (int)wfc_grid_width(screen);
    cr_assert(part->Left + part->Width <= width &&
              part->Top + part->Height <= (int)wfc_grid_height(screen));
    for (int i = 0; i < part->Width * part->Height; i++) {
        int index = image->RasterBits[i];
        if (index >= part->ColorMap->ColorCount) {
            cr_assert_fail("index %d is past the table", index);
        }
        GifColorType color = part->ColorMap->Colors[index];
        int place = (part->Top + i / part->Width) * width + part->Left + i % part->Width;
        if (index != clear) {
            wfc_grid_edit(screen)[place] = (uint32_t)color.Red << 24 | (uint32_t)color.Green << 16 |
                                           (uint32_t)color.Blue << 8 | 0xFF;
        }
    }
}

film play_gif(memory_stream *file) {
    cr_assert(memcmp(file->bytes, "GIF89a", 6) == 0 && file->bytes[file->size - 1] == ';');
    int cause = 0;
    GifFileType *gif = DGifOpen(file, supply, &cause);
    cr_assert(gif != NULL && DGifSlurp(gif) == GIF_OK);
    cr_assert(file->position == file->size && gif->ImageCount <= MAX_FRAMES);
    film shown = {.count = (uint32_t)gif->ImageCount};
    shown.repeats = gif->SavedImages->ExtensionBlocks->Function == APPLICATION_EXT_FUNC_CODE;
    for (int i = 0; i < gif->ImageCount; i++) {
        GraphicsControlBlock control;
        cr_assert(DGifSavedExtensionToGCB(gif, i, &control) == GIF_OK);
        cr_assert_eq(control.DisposalMode, DISPOSE_DO_NOT);
        ASSERT_OK(wfc_grid_create((uint32_t)gif->SWidth, (uint32_t)gif->SHeight, 1,
                                  i > 0 ? wfc_grid_values(shown.frames[i - 1]) : NULL, NULL,
                                  &shown.frames[i], &error));
        lay_over(&gif->SavedImages[i], control.TransparentColor, shown.frames[i]);
        shown.delays[i] = control.DelayTime;
        shown.areas[i] = gif->SavedImages[i].ImageDesc.Width * gif->SavedImages[i].ImageDesc.Height;
    }
    DGifCloseFile(gif, NULL);
    return shown;
}

void free_film(film *shown) {
    for (uint32_t i = 0; i < shown->count; i++) {
        wfc_grid_destroy(shown->frames[i]);
    }
}
