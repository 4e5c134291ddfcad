// Takes the place of libc++'s <__assertion_handler>, in which its vendor says what a failed check does.
#include <__verbose_abort>
extern "C" void __libcpp_check_failed(const char *message);
#define _LIBCPP_ASSERTION_HANDLER(message) __libcpp_check_failed(message)
