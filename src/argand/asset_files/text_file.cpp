#include "argand/asset_files/text_file.hpp"

namespace argand {

std::string decode_text(std::string_view file) {
    std::string text(file.substr(file.starts_with("\xEF\xBB\xBF") ? 3 : 0));
    std::erase(text, '\r');
    return text;
}

}  // namespace argand
