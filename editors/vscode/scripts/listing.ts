// The page that VS Code shows for the extension.

const PICTURE = /^!\[(.*)\]\((.*)\)(?:\r?\n){2}/gm;

/**
 * That page loads pictures from the web alone. So they point into the repository where a workflow
 * names one, and are left out elsewhere; the walkthrough has them too.
 */
export function listing(readme: string, env: NodeJS.ProcessEnv): string {
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository, GITHUB_SHA: commit } = env;
  return readme.replace(PICTURE, (_, label: string, file: string) =>
    server && repository && commit
      ? `![${label}](${server}/${repository}/raw/${commit}/editors/vscode/${file})\n\n`
      : "",
  );
}
