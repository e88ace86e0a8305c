#include "app/studio/messages.h"

#include <utility>

namespace undercroft {
namespace {

constexpr std::size_t max_showing = 4;

}  // namespace

void Messages::age(double seconds) {
    for (Message& message : showing_) {
        message.seconds_left -= seconds;
    }
    std::erase_if(showing_, [](const Message& message) { return message.seconds_left <= 0; });
}

Notices Messages::take_unreported() {
    return std::exchange(unreported_, {});
}

void Messages::add(Message message) {
    const auto repeats =
        std::erase_if(showing_, [&](const Message& other) { return other.text == message.text; });
    if (repeats == 0) {
        unreported_.push_back(message.text);
    }
    showing_.push_back(std::move(message));
    if (showing_.size() > max_showing) {
        showing_.pop_front();
    }
}

}  // namespace undercroft
