find_path(QSCINTILLA_INCLUDE_DIR Qsci/qsciscintilla.h PATH_SUFFIXES qt6 REQUIRED)
find_library(QSCINTILLA_LIBRARY qscintilla2_qt6 REQUIRED)
pkg_check_modules(MD4C REQUIRED IMPORTED_TARGET md4c)

set(GATEHOUSE_UNIT_KB 85)
gatehouse_add_layer(gatehouse_ui)
gatehouse_embed(gatehouse_ui icons)
target_include_directories(gatehouse_ui SYSTEM PUBLIC "${QSCINTILLA_INCLUDE_DIR}")
target_link_libraries(gatehouse_ui
    PUBLIC gatehouse_services Qt6::Widgets "${QSCINTILLA_LIBRARY}"
    PRIVATE Qt6::Svg Qt6::DBus PkgConfig::MD4C)
target_precompile_headers(gatehouse_ui PRIVATE ${GATEHOUSE_CORE_HEADERS} <QtWidgets>
    <services/agent/ThreadController.h> <services/base/Background.h>)
