import { run } from './commands';
import { installSystemPackages } from './system-packages';

installSystemPackages();
run('npm run --silent build');
run('tsx test/chaos/run.ts', ...process.argv.slice(2));
