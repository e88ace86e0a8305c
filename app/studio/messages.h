#pragma once

#include <deque>

#include "engine/core/error.h"

namespace undercroft {

/// What the studio has to tell the user, for as long as it takes to read.
class Messages {
public:
    struct Message {
        std::string text;
        bool is_error = false;
        double seconds_left = 0;
    };

    void tell(const std::string& text) { add({text, false, 6}); }
    void tell(const Notices& notices) {
        for (const std::string& notice : notices) {
            tell(notice);
        }
    }
    void warn(const std::string& text) { add({text, true, 15}); }
    void age(double seconds);

    /// For when what was refused has been done another way.
    void drop(const std::string& text) {
        std::erase_if(showing_, [&](const Message& it) { return it.text == text; });
    }

    [[nodiscard]] const std::deque<Message>& showing() const { return showing_; }

    /// Those that have come since the last call, for the terminal.
    Notices take_unreported();

private:
    void add(Message message);

    std::deque<Message> showing_;
    Notices unreported_;
};

}  // namespace undercroft
