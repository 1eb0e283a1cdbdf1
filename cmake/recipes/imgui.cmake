static_library(imgui SOURCES imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp misc/cpp/*.cpp
               backends/imgui_impl_opengl3.cpp HEADERS *.h misc/cpp/*.h backends/imgui_impl_opengl3.h)
target_compile_definitions(imgui PRIVATE IMGUI_DISABLE_WIN32_FUNCTIONS)
