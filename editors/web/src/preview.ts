// The script of the preview's frame.

import "./frame";
import "../../vscode/webview/preview";
