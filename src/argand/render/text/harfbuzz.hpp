#pragma once

#include <hb.h>

#include <memory>

namespace argand::render {

/// Owns an object of a C library, which `destroy` frees.
template <class Object, auto destroy>
struct Destroy {
    void operator()(Object* object) const { destroy(object); }
};
template <class Object, auto destroy>
using Owned = std::unique_ptr<Object, Destroy<Object, destroy>>;

using Blob = Owned<hb_blob_t, hb_blob_destroy>;
using ShapingBuffer = Owned<hb_buffer_t, hb_buffer_destroy>;

[[nodiscard]] inline hb_script_t script_of(char32_t code) {
    return hb_unicode_script(hb_unicode_funcs_get_default(), code);
}

[[nodiscard]] inline hb_unicode_general_category_t category_of(char32_t code) {
    return hb_unicode_general_category(hb_unicode_funcs_get_default(), code);
}

}  // namespace argand::render
