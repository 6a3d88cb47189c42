#pragma once

#include <string>
#include <string_view>

#include "argand/base/error.hpp"

namespace argand {

/// A mistake on a line of a text. It reads "line 3: cause".
class TextError : public Error {
public:
    TextError(int line, const std::string& cause, int column = 0);

    /// "line 3: subject: cause"
    [[nodiscard]] TextError about(std::string_view subject) const;
    /// "cast.json:3: cause"
    [[nodiscard]] std::string in_file(std::string_view path) const;

private:
    int line_;
    int column_;
};

/// The text of a file as UTF-8, with no byte order mark and with plain line ends. The file may be UTF-8, UTF-16 in
/// either order with or without a mark, or Shift-JIS. Text that cannot be decoded is a TextError.
[[nodiscard]] std::string decode_text(std::string_view file);

/// The same, but with U+FFFD for whatever cannot be decoded: for a file in which that is likely to be a comment.
[[nodiscard]] std::string decode_text_leniently(std::string_view file);

}  // namespace argand
