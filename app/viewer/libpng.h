#pragma once

#include <png.h>

#include <csetjmp>
#include <string>

namespace undercroft {

/// Hears what libpng has to say. Give it as the error pointer, with these two functions.
struct PngComplaints {
    static void warn(png_structp png, const char* message) {
        static_cast<PngComplaints*>(png_get_error_ptr(png))->text += message;
    }
    [[noreturn]] static void fail(png_structp png, const char* message) {
        warn(png, message);
        png_longjmp(png, 1);
    }

    std::string text;
};

/// Returns false if libpng failed. It does so by a long jump, so `calls` must own nothing that has
/// a destructor, and must not throw.
template <typename Calls>
bool try_png(png_structp png, Calls calls) {
    if (setjmp(png_jmpbuf(png)) != 0) {
        return false;
    }
    calls();
    return true;
}

}  // namespace undercroft
